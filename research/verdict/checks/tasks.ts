/** What each check looks at, and which cases it must fire on and which not. */
import type { CheckName, Evidence } from '../../../src/assess/checks.ts';
import type { Group, Task } from './fit.ts';
import type { Observations } from './observe.ts';

const TEXTURE = ['clarity', 'coherence', 'purity', 'narrowness', 'blotches', 'patches', 'logEndings', 'logBreaks'];
const SHAPE = ['logPad', 'logArea', 'logNearCoreArea', 'logCoreArea', 'logCurvature', 'circling', 'straightness'];
const INK = ['skew', 'coreSkew', 'coreSquareness', 'coreEvenness', 'logLostArea'];

/** Periods in pixels that the survey measures to within 5%, and those past which it is off by over 10%. */
const IN_SCALE = [6.7, 12.8];
const OUT_OF_SCALE = [6, 14.5];
const CHILD_PERIOD = 5.4;
/** The share of its mates that a placement misses if it is to be ruled out, and if it plainly is not. */
export const LOST = 0.5;
export const SOUND = 0.15;
/** Sets larger than this many images are thinned, so that each sensor has about the same say. */
const SET_SIZE = 120;
/** The straightness of ridges whose directions lie within about 10 degrees. */
const NEARLY_STRAIGHT = 0.94;

export function tasksOf(seen: Observations): Record<CheckName, Task> {
  const captures = seen.captures.filter(({ setSize }, i) => i % Math.ceil(setSize / SET_SIZE) === 0);
  const where = (cases: Evidence[], name: string, low: number, high = Infinity): Evidence[] =>
    cases.filter((evidence) => evidence[name] >= low && evidence[name] <= high);
  const inScale = where(seen.rescaled, 'truePeriod', IN_SCALE[0], IN_SCALE[1]);
  const touch = where(seen.captures, 'sweep', 0, 0);
  const sound: Group[] = [
    [-0.2, seen.drawn],
    [-0.2, seen.inverted],
  ];
  const others = (...faults: Evidence[][]): Group => [-1, faults.flat()];
  const moistureTask = (sign: number, own: Evidence[], opposite: Evidence[]): Task => {
    const clear = captures.filter(({ moisture }) => sign * moisture < 0.5);
    return {
      inputs: [...INK, 'purity', 'narrowness', 'patches', 'logBreaks'],
      units: 4,
      decay: 0.002,
      groups: [
        [1, own],
        [1, captures.filter(({ moisture }) => moisture === sign)],
        [-2, clear],
        [-1, captures.filter(({ moisture }) => moisture === -sign)],
        others(opposite, opposite, seen.blurred, seen.coarse),
        ...sound,
      ],
      alarms: [0.07, clear],
    };
  };
  return {
    print: {
      inputs: [
        ...TEXTURE,
        'logPad',
        'logMask',
        'logFrame',
        'logLevelAround',
        'logSureness',
        'logArea',
        'logClear',
        'straightness',
        'circling',
        'frequency',
        'logSharpness',
        'logContrast',
      ],
      units: 8,
      decay: 0.0001,
      groups: [
        [6, captures],
        [1.5, seen.patches],
        // Only their endings tell these from stripes.
        [1, where([...seen.patches, ...seen.cleanPatches], 'straightness', NEARLY_STRAIGHT)],
        [1, [...seen.restaged, ...seen.photos, ...inScale]],
        [0.7, seen.amid],
        [1, [...seen.made, ...seen.dry, ...seen.wet, ...seen.blurred, ...seen.noisy, ...seen.broken, ...seen.joints]],
        [0.5, seen.cuts],
        [0.5, seen.several],
        [0.5, [...seen.drawn, ...seen.arches]],
        [-1.5, seen.clutter],
        [-1.5, seen.lookAlikes],
      ],
    },
    'out-of-scale': {
      inputs: [...TEXTURE, 'frequency', 'logSharpness', 'logGrain', 'coreSquareness', 'logSureness'],
      units: 6,
      groups: [
        [1, where(seen.rescaled, 'truePeriod', 0, OUT_OF_SCALE[0])],
        [1, where(seen.rescaled, 'truePeriod', OUT_OF_SCALE[1])],
        [-3, captures],
        [-2, inScale],
        [-1, [...seen.made, ...seen.cuts, ...seen.blurred, ...seen.several]],
      ],
    },
    misplaced: {
      inputs: [...SHAPE, 'logNearestEnd', 'logNextEnd', 'logCoreOffset', 'logCut', 'logCalmClear', 'logCoreCalmClear'],
      units: 6,
      groups: [
        [1, where(seen.cuts, 'missed', LOST)],
        [0.2, seen.joints],
        [-0.4, where(seen.cuts, 'missed', 0, SOUND)],
        [-2, captures],
        [-0.3, [...seen.drawn, ...seen.dry, ...seen.wet, ...seen.residue]],
        // A child's whole print is small, and so is what a small sensor sees of a well-placed finger.
        [-0.2, where(seen.rescaled, 'truePeriod', CHILD_PERIOD, IN_SCALE[1])],
        [-0.2, seen.windows],
        [-0.5, seen.arches],
      ],
      alarms: [0.01, seen.captures],
    },
    'lower-joint': {
      inputs: ['logPad', 'circling', 'straightness', 'logCurvature'],
      units: 4,
      groups: [
        [1, seen.joints],
        [-3, captures],
        [-0.2, seen.cuts],
        [-0.5, seen.arches],
      ],
    },
    'broken-frame': {
      inputs: ['firstMend', 'secondMend', 'secondBreak', 'wrap', 'logRepeats', 'doubled'],
      units: 4,
      decay: 0.00003,
      groups: [
        [2, seen.broken],
        [0.4, seen.rolledOver],
        // A real capture that is called broken scores 0, however good it is.
        [-20, captures],
        [-1, seen.stretched],
        [-1, seen.stitched],
        [-3, seen.amid],
        [-1, where(seen.captures, 'sweep', 1)],
        [-0.8, seen.coarse],
        [-2, [...seen.restaged, ...seen.patches, ...seen.cuts, ...seen.made, ...seen.several]],
      ],
      never: seen.captures,
    },
    photograph: {
      inputs: ['tint', 'tintStep', 'logContrast', 'blotches', 'coreSquareness'],
      units: 6,
      decay: 0.00005,
      groups: [
        [1, where(seen.photos, 'tint', 0)],
        [-2, where(seen.coloured, 'tint', 0)],
      ],
    },
    'too-dry': moistureTask(1, seen.dry, seen.wet),
    'too-wet': moistureTask(-1, seen.wet, seen.dry),
    blurred: {
      inputs: ['logSharpness', 'blotches', 'narrowness', 'logGrain', 'frequency', 'coreSquareness'],
      units: 2,
      groups: [[1, seen.blurred], [-3, captures], others(seen.wet, seen.dry), ...sound],
    },
    coarse: {
      inputs: ['logRowGrain', 'logFourthExcess', 'logFourthSeam', 'logGrain', 'purity'],
      units: 2,
      groups: [
        [1, seen.coarse],
        [-3, where(captures, 'sweep', 0, 0)],
        [-1, seen.stretched],
        others(seen.dry, seen.noisy),
        ...sound,
      ],
      alarms: [0.002, touch],
    },
    residue: {
      inputs: ['logGhost', 'logPad', 'logMask', 'logStrayMinutiae', 'logUnclearMinutiae', 'coreEvenness', 'patches'],
      units: 2,
      groups: [[1, seen.residue], [-2, captures], [-0.3, seen.patches], others(seen.dry, seen.wet), ...sound],
      alarms: [0.05, captures],
    },
  };
}
