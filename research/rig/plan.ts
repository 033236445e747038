// Which captures are simulated, and with which faults.
import { foldsByKey } from '../../src/datasets/folds.ts';
import { spread } from '../../src/unwrap/stereo/nearby.ts';
import { createDice } from '../../synth/dice.ts';
import { type PlannedScan, sourcesOf } from '../scans/plan.ts';
import type { Source } from '../scans/sources.ts';

const FINGERS = 25;
/** Each finger has so many sound captures, and one more with a fault: a fifth, as about a fifth are poor in the paper. */
const SOUND_PER_FINGER = 4;
/** The range of each fault, in the units of the simulator's `Conditions`. */
const FAULTS = { motion: [0.15, 0.5], blur: [3, 5], glare: [1, 3] };

export type FaultName = keyof typeof FAULTS;
export const FAULT_NAMES = Object.keys(FAULTS) as FaultName[];

export interface PlannedCapture extends Omit<PlannedScan, 'fault'> {
  spoilt?: { by: FaultName; amount: number };
}

/** Each capture carries another impression, and `labati2012` was fitted to none of the fingers. */
export function planCaptures(sources: readonly Source[]): PlannedCapture[] {
  const unseen = sourcesOf(sources, 'test');
  const fingers = foldsByKey(unseen.map(({ finger }) => String(finger))).filter(
    ({ length }) => length > SOUND_PER_FINGER,
  );
  return spread(fingers, FINGERS).flatMap((places, finger) =>
    places.slice(0, SOUND_PER_FINGER + 1).map((place, impression) => {
      const source = unseen[place];
      const by = FAULT_NAMES[finger % FAULT_NAMES.length];
      const amount = createDice(source.number, 'plan').between(FAULTS[by][0], FAULTS[by][1]);
      const spoilt = impression === finger % (SOUND_PER_FINGER + 1) ? { by, amount } : undefined;
      return { name: source.name, source, take: 0, seed: source.number, spoilt };
    }),
  );
}
