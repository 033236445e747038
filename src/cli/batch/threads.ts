import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Input } from '../../files/inputs.ts';
import { causeOf } from '../exit.ts';
import { warn } from '../io/terminal.ts';
import { type FileScores, type Settings, scoreFiles, scorerFor } from './file-scores.ts';

/** A worker takes about half of this to start and warm up, so each needs this much work in sight to pay. */
const WORK_FOR_A_WORKER_MS = 100;
/** What a file is taken to cost until some are timed: about the least that a usual print does. */
const FIRST_GUESS_MS = 0.5;
/** A batch is long enough that its message costs little, and short enough that the threads end together. */
const BATCH_MS = 4;
/** A worker holds spare batches, since the main thread hands out more only between its own. */
const BATCHES_A_WORKER = 3;
/** For each thread: the names that are read ahead, and the batches that may wait behind a slow one. */
const NAMES_AHEAD = 512;
const BATCHES_AHEAD = 64;
/** Left alone, V8 lets a worker's space for new objects grow to eight times this over a long batch, for no gain. */
const YOUNG_HEAP_MB = 6;

interface Batch {
  inputs: Input[];
  scores?: FileScores[];
}

/** A worker thread, with the batches that it has yet to answer. */
class Helper {
  readonly #worker: Worker;
  readonly #held: Batch[] = [];
  #ready = false;

  /** `changed` is called after each event, with the unanswered batches if the thread has died. */
  constructor(settings: Settings, changed: (dropped: Batch[]) => void) {
    this.#worker = new Worker(process.argv[1], {
      workerData: settings,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    this.#worker.on('message', (message: FileScores[] | 'ready') => {
      if (message === 'ready') this.#ready = true;
      else (this.#held.shift() as Batch).scores = message;
      changed([]);
    });
    this.#worker.on('error', (error) => {
      warn(`a worker thread failed, and the others go on without it: ${causeOf(error)}`);
      this.#ready = false;
    });
    this.#worker.on('exit', () => changed(this.#held.splice(0)));
  }

  hasRoom(limit: number): boolean {
    return this.#ready && this.#held.length < limit;
  }

  give(batch: Batch): void {
    this.#held.push(batch);
    this.#worker.postMessage(batch.inputs);
  }

  stop(): void {
    this.#worker.terminate();
  }
}

/**
 * Each input's rows, in the inputs' order. The main thread scores too, and starts workers, up to `threads` in all,
 * as it sees enough work for them. No thread runs far ahead of the caller, so memory stays flat.
 */
export async function* scoreInOrder(
  inputs: Iterable<Input> | AsyncIterable<Input>,
  settings: Settings,
  threads: number,
): AsyncGenerator<FileScores, void> {
  const helpers: Helper[] = [];
  const batches: Batch[] = [];
  const dropped: Batch[] = [];
  let wake = (): void => {};
  const changed = (lost: Batch[] = []): void => {
    dropped.push(...lost);
    wake();
  };
  const names = Readable.from(inputs, { highWaterMark: NAMES_AHEAD * threads });
  for (const event of ['readable', 'end', 'error']) names.on(event, () => changed());
  let fileMs = FIRST_GUESS_MS;
  let timed = 0;

  const nextBatch = (): Batch | undefined => {
    const batch: Batch = { inputs: [] };
    while (batches.length < BATCHES_AHEAD * threads && batch.inputs.length * fileMs < BATCH_MS) {
      const input = names.read();
      if (!input) break;
      batch.inputs.push(input);
    }
    return batch.inputs.length > 0 && batches.push(batch) ? batch : undefined;
  };

  const keepHelpersBusy = (): void => {
    const worthwhile = Math.min(threads - 1, Math.floor((names.readableLength * fileMs) / WORK_FOR_A_WORKER_MS));
    while (helpers.length < worthwhile) helpers.push(new Helper(settings, changed));
    for (let held = 1; held <= BATCHES_A_WORKER; held++) {
      for (const helper of helpers) {
        const batch = helper.hasRoom(held) && nextBatch();
        if (batch) helper.give(batch);
      }
    }
  };

  try {
    const scorer = await scorerFor(settings);
    while (!names.readableEnded || batches.length > 0) {
      if (names.errored) throw names.errored;
      const batch = dropped.shift() ?? nextBatch();
      keepHelpersBusy();
      if (batch) {
        const start = performance.now();
        batch.scores = await scoreFiles(scorer, batch.inputs, settings.decode);
        // The first batch also loads its codec, so it says little about the rest.
        if (timed++ > 0) fileMs = (fileMs + (performance.now() - start) / batch.inputs.length) / 2;
        // Lets in the workers' answers and Ctrl-C.
        await setImmediate();
      } else if (!batches[0]?.scores) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      while (batches[0]?.scores) yield* batches.shift()?.scores ?? [];
    }
  } finally {
    names.destroy();
    for (const helper of helpers) helper.stop();
  }
}
