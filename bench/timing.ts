/** Timing that runs in a browser too. */
import { median } from '../src/math/statistics.ts';

/** Long enough for the engine to reach its optimising tiers. */
const WARM_UP_MS = 100;
const BUDGET_MS = 400;
const MIN_PASSES = 3;

/** Milliseconds an input, in the median pass over all `inputs` after a warm-up. A job may return a promise. */
export async function timeEach<Input>(
  inputs: readonly Input[],
  job: (input: Input) => unknown,
  budgetMs: number = BUDGET_MS,
): Promise<number> {
  const passesFor = async (ms: number, atLeast: number): Promise<number[]> => {
    const passes = [];
    for (const end = performance.now() + ms; passes.length < atLeast || performance.now() < end;) {
      const start = performance.now();
      for (const input of inputs) {
        const result = job(input);
        if (result instanceof Promise) await result;
      }
      passes.push((performance.now() - start) / inputs.length);
    }
    return passes;
  };
  await passesFor(WARM_UP_MS, 1);
  return median(await passesFor(budgetMs, MIN_PASSES));
}
