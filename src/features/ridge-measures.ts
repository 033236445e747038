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

const LARGE_FLAT_AREA = 1500;

/**
 * Evidence of a ghost print, and 0 for most captures. A finger's own faint ridges run on into its firm ones, and a
 * ghost's end against them in false minutiae. The weights are a logistic regression on prints with and without one.
 */
function residueOf(survey: Survey, area: number): number {
  const faint = ln(10 + survey.sum(Plane.Ghost));
  const seam = ln(3 + survey.sum(Plane.Seam));
  const seamMinutiae = ln(0.2 + survey.sum(Plane.Seam, Plane.Minutiae));
  const odds = 1.7 + 2.45 * faint - 4.15 * seam + 2.7 * seamMinutiae;
  // A rolled print has more of all three than the flat ones that the weights come from.
  return Math.max(0, odds - ln(Math.max(1, area / LARGE_FLAT_AREA)));
}

export function measureRidges(survey: Survey): RidgeMeasures {
  const logCells = (plane: Plane): number => ln(20 + survey.sum(plane));
  const logCount = (density: Plane, where: Plane): number => ln(3 + survey.sum(density, where));
  const aroundCore = (plane: Plane): Plane => survey.product(plane, Plane.AroundCore);
  const inside = survey.meanOver(Plane.Interior);
  const nearCore = survey.meanOver(Plane.NearCore);
  const area = survey.sum(Plane.Foreground);
  const minutiae = survey.sum(Plane.Minutiae, Plane.Foreground);
  const skew = inside(Plane.Skew);
  const frequency = inside(Plane.Frequency);
  const logCoreFirmPristine = logCount(aroundCore(Plane.FirmMinutiae), Plane.Pristine);
  const coreCalm = aroundCore(Plane.CalmMinutiae);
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
    logCoreFirmPristine,
    logCalmTraceable: logCount(Plane.CalmMinutiae, Plane.Traceable),
    logCalmClear: logCount(Plane.CalmMinutiae, Plane.Clear),
    logCalmPristine: logCount(Plane.CalmMinutiae, Plane.Pristine),
    logCoreCalmTraceable: logCount(coreCalm, Plane.Traceable),
    logCoreCalmClear: logCount(coreCalm, Plane.Clear),
    logCoreCalmPristine: logCount(coreCalm, Plane.Pristine),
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
    residue: residueOf(survey, area),
    area,
    contrast: survey.read('contrast'),
    purity: inside(Plane.Purity),
    narrowness: inside(Plane.Narrowness),
    sharpness: survey.read('sharpness'),
    grainX: survey.read('grainX'),
    grainY: survey.read('grainY'),
  };
}
