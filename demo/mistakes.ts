import { fingersAt } from '../src/image/positions.ts';

/** What the simulated person can do wrong, and at which positions. */
export const MISTAKES = {
  wet: { title: 'has a wet finger', fits: (): boolean => true },
  lifted: { title: 'lifts a finger', fits: (position: number): boolean => fingersAt(position).length > 1 },
  'other-hand': { title: 'uses the other hand', fits: (position: number): boolean => fingersAt(position).length === 4 },
  repeated: { title: 'repeats a finger', fits: (position: number): boolean => position > 1 && position <= 10 },
};

export type Mistake = keyof typeof MISTAKES;
