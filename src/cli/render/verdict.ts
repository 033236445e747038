import { decimal } from '../../display/figures.ts';
import type { Lead } from '../../evaluate/evaluation.ts';

/** One sentence on whether `name` is better than the score that its lead is over. */
export function verdict(name: string, { over, gain, interval: [low, high] }: Lead): string {
  if (low === 0 && high === 0) return `${name} and ${over} remove the same errors.`;
  const [ahead, behind, from, to] = gain >= 0 ? [name, over, low, high] : [over, name, -high, -low];
  const lead = `by ${decimal(Math.abs(gain))} in EDC gain (95% interval ${decimal(from)} to ${decimal(to)})`;
  if (from > 0) return `${ahead} is better than ${behind}, ${lead}.`;
  return `${ahead} is ahead of ${behind} ${lead}, which is too little for this data to show that it is better.`;
}
