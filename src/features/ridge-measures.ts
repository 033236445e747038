/**
 * The survey's planes, summed into the named measures behind the default score and the hints. Areas are in cells.
 * Counts and areas enter as logarithms, each above a floor that keeps a small one from swinging.
 */
import { Plane, type Survey } from '../kernels/survey.ts';
import { ln } from '../math/logarithm.ts';

/** What the default model weighs. */
export const SCORE_MEASURES = [
  'logArea',
  'logTraceableArea',
  'logLostArea',
  'logCoreArea',
  'logNearCoreArea',
  'logCorePristineArea',
  'logCurvature',
  'logPristineCurvature',
  'logMinutiae',
  'logUnclearMinutiae',
  'logStrayMinutiae',
  'logFirmTraceable',
  'logFirmClear',
  'logFirmPristine',
  'logCoreFirmPristine',
  'logCalmTraceable',
  'logCalmClear',
  'logCalmPristine',
  'logCoreCalmTraceable',
  'logCoreCalmClear',
  'logCoreCalmPristine',
  'clarity',
  'coherence',
  'strength',
  'skew',
  'skewSquared',
  'blotches',
  'patches',
  'frequency',
  'fineness',
  'corePurity',
  'coreStrength',
  'coreSquareness',
  'coreSkew',
  'coreEvenness',
  'residue',
] as const;

/** What only the hints use. */
export const HINT_MEASURES = ['area', 'contrast', 'purity', 'narrowness', 'sharpness', 'grainX', 'grainY'] as const;

export type RidgeMeasures = Record<(typeof SCORE_MEASURES | typeof HINT_MEASURES)[number], number>;

/** In cells: 10 mm². The mask takes up to this much of a clean print's faint rim for a ghost. */
const GHOST_FLOOR = 60;

export function measureRidges(survey: Survey): RidgeMeasures {
  const logCells = (plane: Plane): number => ln(20 + survey.sum(plane));
  const logCount = (density: Plane, where: Plane, more?: Plane): number => ln(3 + survey.sum(density, where, more));
  const inside = survey.meanOver(Plane.Interior);
  const nearCore = survey.meanOver(Plane.NearCore);
  const area = survey.sum(Plane.Foreground);
  const minutiae = survey.sum(Plane.Minutiae, Plane.Foreground);
  const skew = inside(Plane.Skew);
  const frequency = inside(Plane.Frequency);
  const logCoreCalm = (where: Plane): number => logCount(Plane.CalmMinutiae, Plane.AroundCore, where);
  return {
    logArea: ln(20 + area),
    logTraceableArea: logCells(Plane.Traceable),
    logLostArea: ln(20 + survey.sum(Plane.Contact) - area),
    logCoreArea: ln(20 + survey.sum(Plane.Foreground, Plane.AroundCore)),
    logNearCoreArea: logCells(Plane.NearCore),
    logCorePristineArea: ln(20 + survey.sum(Plane.Pristine, Plane.AroundCore)),
    logCurvature: logCount(Plane.Curvature, Plane.Foreground),
    logPristineCurvature: logCount(Plane.Curvature, Plane.Pristine),
    logMinutiae: ln(3 + minutiae),
    logUnclearMinutiae: ln(3 + minutiae - survey.sum(Plane.Minutiae, Plane.Clear)),
    logStrayMinutiae: ln(3 + survey.sum(Plane.Minutiae, Plane.Contact) - minutiae),
    logFirmTraceable: logCount(Plane.FirmMinutiae, Plane.Traceable),
    logFirmClear: logCount(Plane.FirmMinutiae, Plane.Clear),
    logFirmPristine: logCount(Plane.FirmMinutiae, Plane.Pristine),
    logCoreFirmPristine: logCount(Plane.FirmMinutiae, Plane.AroundCore, Plane.Pristine),
    logCalmTraceable: logCount(Plane.CalmMinutiae, Plane.Traceable),
    logCalmClear: logCount(Plane.CalmMinutiae, Plane.Clear),
    logCalmPristine: logCount(Plane.CalmMinutiae, Plane.Pristine),
    logCoreCalmTraceable: logCoreCalm(Plane.Traceable),
    logCoreCalmClear: logCoreCalm(Plane.Clear),
    logCoreCalmPristine: logCoreCalm(Plane.Pristine),
    clarity: inside(Plane.Clear),
    coherence: inside(Plane.Coherence),
    strength: inside(Plane.Strength),
    skew,
    skewSquared: skew * skew,
    blotches: inside(Plane.Blotches),
    patches: inside(Plane.Patches),
    frequency,
    fineness: Math.max(0, frequency - 1),
    corePurity: nearCore(Plane.Purity),
    coreStrength: nearCore(Plane.Strength),
    coreSquareness: nearCore(Plane.Squareness),
    coreSkew: nearCore(Plane.Skew),
    coreEvenness: nearCore(Plane.Evenness),
    residue: ln(Math.max(1, survey.read('ghostArea') / GHOST_FLOOR)),
    area,
    contrast: survey.read('contrast'),
    purity: inside(Plane.Purity),
    narrowness: inside(Plane.Narrowness),
    sharpness: survey.read('sharpness'),
    grainX: survey.read('grainX'),
    grainY: survey.read('grainY'),
  };
}
