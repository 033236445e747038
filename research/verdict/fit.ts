/** Fits the mask, and then the checks on what that mask shows. */
import type { Check } from '../../src/assess/checks.ts';
import { type Fitted, SHIPPED } from '../../src/assess/fitted.ts';
import type { Kernels } from '../../src/kernels/kernels.ts';
import { maskWeights } from '../../src/kernels/mask-weights.ts';
import { cached } from './cache.ts';
import { fitCheck } from './checks/fit.ts';
import { type Observations, observe } from './checks/observe.ts';
import { tasksOf } from './checks/tasks.ts';
import { type Example, maskExamples } from './mask/examples.ts';
import { fitMask } from './mask/fit.ts';
import type { Half } from './stock.ts';

const SEED = 1;

function nameOf(halves: readonly Half[]): string {
  return halves.map(({ name }) => name).join('+');
}

/** The mask's weights as they are stored. */
export function maskFor(kernels: Kernels, halves: readonly Half[]): Promise<number[]> {
  return cached(`${nameOf(halves)}-mask`, async () => {
    const examples: Example[][] = [];
    for (const half of halves)
      examples.push(await cached(`${half.name}-mask-examples`, () => maskExamples(kernels, half)));
    return fitMask(examples.flat(), SEED);
  });
}

/** The checks, fitted to `halves` as the mask fitted to `maskHalves` shows them. */
export async function verdictFor(kernels: Kernels, halves: readonly Half[], maskHalves = halves): Promise<Fitted> {
  const mask = maskWeights(await maskFor(kernels, maskHalves));
  const each: Observations[] = [];
  for (const half of halves) {
    each.push(
      await cached(`${nameOf(maskHalves)}-mask-on-${half.name}`, () => observe(kernels, half, { ...SHIPPED, mask })),
    );
  }
  const kinds = Object.keys(each[0]) as (keyof Observations)[];
  const pooled = Object.fromEntries(kinds.map((kind) => [kind, each.flatMap((seen) => seen[kind])])) as Observations;
  const checks = Object.entries(tasksOf(pooled)).map(([name, task]): [string, Check] => [name, fitCheck(task, SEED)]);
  return { mask, checks: Object.fromEntries(checks) as Fitted['checks'] };
}
