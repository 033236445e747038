import { createRandom, normal } from '../src/math/random.ts';

/** The draws that the generators need, from one seeded stream. */
export interface Dice {
  between(low: number, high: number): number;
  /** Uniform within `reach` either side of zero. */
  within(reach: number): number;
  /** Uniform in the logarithm, for a size. */
  spread(low: number, high: number): number;
  /** True this share of the time. */
  chance(share: number): boolean;
  /** Gaussian, with mean 0 and standard deviation 1. */
  normal(): number;
  pick<T>(choices: readonly T[]): T;
}

/** Each `purpose` gets its own stream, so one seed can drive a print and its faults without linking them. */
export function createDice(seed: number, purpose: string): Dice {
  let hash = 0x811c9dc5; // FNV-1a
  for (const letter of `${seed} ${purpose}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  const random = createRandom(hash >>> 0);
  return {
    between: (low, high) => low + (high - low) * random(),
    within: (reach) => reach * (2 * random() - 1),
    spread: (low, high) => low * (high / low) ** random(),
    chance: (share) => random() < share,
    normal: () => normal(random),
    pick: (choices) => choices[Math.floor(random() * choices.length)],
  };
}
