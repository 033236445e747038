// Which scans the benchmark has, with which faults, and which of them are compared.
import type { Pair } from '../../src/datasets/data-set.ts';
import { foldsByKey } from '../../src/datasets/folds.ts';
import { planPairs } from '../../src/datasets/pair-plan.ts';
import { createRandom, shuffled } from '../../src/math/random.ts';
import { createDice } from '../../synth/dice.ts';
import { FAULTS, type FaultKind } from '../../synth/scans/faults.ts';
import type { ScanOptions } from '../../synth/scans/scan.ts';
import type { Source } from './sources.ts';

const SCANS_PER_FAULT = 5;
const NON_MATED_PER_SCAN = 8;
/** The width of a band of fault strengths. */
const BAND = 0.2;
/** Fingers go to the two parts in turn, and each has bands of its own. A take is one scan of each print. */
const PARTS = {
  train: { turn: 0, bands: [0.2, 0.6], takes: 2 },
  test: { turn: 1, bands: [0.4, 0.8], takes: 1 },
};
/** Cards have two impressions of a finger, too few for a label, and synthetic prints have no skin. */
const LEFT_OUT_SENSORS = ['ink', 'synthetic'];

export type PartName = keyof typeof PARTS;

export interface PlannedScan extends Pick<ScanOptions, 'seed' | 'fault'> {
  name: string;
  source: Source;
  take: number;
}

function drawFault(seed: number, bands: number[]): ScanOptions['fault'] {
  const dice = createDice(seed, 'plan');
  const kind = dice.pick(Object.keys(FAULTS) as FaultKind[]);
  return { kind, strength: dice.pick(bands) + Math.floor(dice.between(0, 1000 * BAND)) / 1000 };
}

export function sourcesOf(sources: readonly Source[], part: PartName): Source[] {
  const { turn } = PARTS[part];
  return sources.filter(({ set, finger }) => finger % 2 === turn && !LEFT_OUT_SENSORS.includes(set.about.sensor));
}

export function planScans(sources: readonly Source[], part: PartName): PlannedScan[] {
  const { bands, takes } = PARTS[part];
  const own = sourcesOf(sources, part);
  return Array.from({ length: takes }).flatMap((_, take) => {
    const faulty = new Set(shuffled(own, createRandom(take)).filter((_, i) => i % SCANS_PER_FAULT === 0));
    return own.map((source) => {
      const seed = take * sources.length + source.number;
      const fault = faulty.has(source) ? drawFault(seed, bands) : undefined;
      return { name: `take${take + 1}-${source.name}`, source, take, seed, fault };
    });
  });
}

/** Pairs within one take of one sensor's prints: two scans of one print match too well, and prints of two sensors too badly. */
export function planComparisons(scans: readonly PlannedScan[]): Omit<Pair, 'scores'>[] {
  return foldsByKey(scans.map(({ take, source }) => `${take}/${source.set.name}`)).flatMap((places, seed) => {
    const fingers = places.map((place) => String(scans[place].source.finger));
    const pairs = planPairs(fingers, { nonMated: NON_MATED_PER_SCAN * places.length, seed, self: true });
    return pairs.map(({ a, b, mated }) => ({ a: places[a], b: places[b], mated }));
  });
}
