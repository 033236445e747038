import { deepStrictEqual, ok } from 'node:assert';
import { setImmediate } from 'node:timers/promises';
import { decode } from '../../src/decode/index.ts';
import { RidgescoreError } from '../../src/error.ts';
import { HANDLER_LIMITS } from '../../src/handler/index.ts';
import { checkImage } from '../../src/image/image.ts';
import { createScorer } from '../../src/index.ts';
import { createRandom } from '../../src/math/random.ts';
import { fixture } from '../support/files.ts';
import { mutate } from './mutate.ts';
import { TARGETS } from './targets.ts';

/** Scoring costs more than decoding these small files, so only one image in this many is scored. */
const SCORE_EVERY = 10;

/** `ok`, or the code of the library's error. Anything else throws. */
async function outcomeOf(file, options, scorer) {
  try {
    const entries = await decode(file, { ...options, limits: HANDLER_LIMITS });
    ok(entries.length > 0, 'expected an entry');
    for (const entry of entries.filter(({ error }) => !error)) {
      ok(entry.data.length === entry.width * entry.height, 'expected a byte for each pixel');
      try {
        checkImage(entry);
      } catch (cause) {
        throw new Error('expected an image that the scorer takes', { cause });
      }
      scorer?.assess(entry);
    }
    const lost = entries.find(({ error }) => error);
    if (lost) throw lost.error;
    return 'ok';
  } catch (error) {
    if (error instanceof RidgescoreError) return error.code;
    throw error;
  }
}

/**
 * Decodes `count` mutations of a target's files, under the limits of the HTTP handler, and counts each outcome.
 * `onCase` is told each case's number before it runs. That number alone makes the case.
 */
export async function fuzz(name, { first = 0, count, onCase }) {
  const { seeds, repair = (file) => file, options = () => ({}) } = TARGETS[name];
  const scorer = await createScorer();
  const soundAnswers = async () => {
    const images = [await decode(fixture('print.wsq'))];
    for (const seed of seeds)
      images.push(
        await decode(
          seed,
          options(seed, () => 0.5),
        ),
      );
    return { images, assessment: scorer.assess(images[0][0]) };
  };
  const before = await soundAnswers();
  const outcomes = {};
  for (let index = first; index < first + count; index++) {
    // Node's zlib keeps the buffers of a failed stream until the event loop turns.
    await setImmediate();
    onCase?.(index);
    const random = createRandom(index);
    const file = repair(mutate(seeds, random));
    const outcome = await outcomeOf(file, options(file, random), index % SCORE_EVERY ? undefined : scorer).catch(
      (cause) => Promise.reject(new Error(`Case ${index} of ${name} failed: ${cause?.stack ?? cause}`, { cause })),
    );
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  deepStrictEqual(await soundAnswers(), before, 'expected sound files to give the same answers afterwards');
  return outcomes;
}
