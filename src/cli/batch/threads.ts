import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Task } from '../../datasets/task.ts';
import { causeOf } from '../exit.ts';
import { warn } from '../io/terminal.ts';

/** A worker takes about half of this to start and warm up, so each needs this much work in sight to pay. */
const WORK_FOR_A_WORKER_MS = 100;
/** What an item is taken to cost until some are timed: about the least that scoring a usual print does. */
const FIRST_GUESS_MS = 0.5;
/** A batch is long enough that its message costs little, and short enough that the threads end together. */
const BATCH_MS = 4;
/** A worker holds spare batches, since the main thread hands out more only between its own. */
const BATCHES_A_WORKER = 3;
/** For each thread: the items that are read ahead, and the batches that may wait behind a slow one. */
const ITEMS_AHEAD = 512;
const BATCHES_AHEAD = 64;
/** Left alone, V8 lets a worker's space for new objects grow to eight times this over a long batch, for no gain. */
const YOUNG_HEAP_MB = 6;

interface Batch<Item, Result> {
  items: Item[];
  results?: Result[];
}

/** A worker thread, with the batches that it has yet to answer. */
class Helper<Item, Result> {
  readonly #worker: Worker;
  readonly #held: Batch<Item, Result>[] = [];
  #ready = false;

  /** `changed` is called after each event, with the unanswered batches if the thread has died. */
  constructor(workerData: { name: string; settings: unknown }, changed: (dropped: Batch<Item, Result>[]) => void) {
    this.#worker = new Worker(process.argv[1], {
      workerData,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    this.#worker.on('message', (message: Result[] | 'ready') => {
      if (message === 'ready') this.#ready = true;
      else (this.#held.shift() as Batch<Item, Result>).results = message;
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

  give(batch: Batch<Item, Result>): void {
    this.#held.push(batch);
    this.#worker.postMessage(batch.items);
  }

  stop(): void {
    this.#worker.terminate();
  }
}

/**
 * The task's result for each item, in the items' order. The main thread works too, and starts workers, up to `threads` in all,
 * as it sees enough work for them. No thread runs far ahead of the caller, so memory stays flat.
 */
export async function* runOnThreads<Settings, Item, Result>(
  task: Task<Settings, Item, Result>,
  settings: Settings,
  items: Iterable<Item> | AsyncIterable<Item>,
  threads: number,
): AsyncGenerator<Result, void> {
  const helpers: Helper<Item, Result>[] = [];
  const batches: Batch<Item, Result>[] = [];
  const dropped: typeof batches = [];
  let wake = (): void => {};
  const changed = (lost: typeof batches = []): void => {
    dropped.push(...lost);
    wake();
  };
  const ahead = Readable.from(items, { highWaterMark: ITEMS_AHEAD * threads });
  for (const event of ['readable', 'end', 'error']) ahead.on(event, () => changed());
  let itemMs = FIRST_GUESS_MS;
  let timed = 0;

  const nextBatch = (): Batch<Item, Result> | undefined => {
    const batch: Batch<Item, Result> = { items: [] };
    while (batches.length < BATCHES_AHEAD * threads && batch.items.length * itemMs < BATCH_MS) {
      const item = ahead.read();
      if (!item) break;
      batch.items.push(item);
    }
    return batch.items.length > 0 && batches.push(batch) ? batch : undefined;
  };

  const keepHelpersBusy = (): void => {
    const worthwhile = Math.min(threads - 1, Math.floor((ahead.readableLength * itemMs) / WORK_FOR_A_WORKER_MS));
    while (helpers.length < worthwhile) helpers.push(new Helper({ name: task.name, settings }, changed));
    for (let held = 1; held <= BATCHES_A_WORKER; held++) {
      for (const helper of helpers) {
        const batch = helper.hasRoom(held) && nextBatch();
        if (batch) helper.give(batch);
      }
    }
  };

  try {
    const work = await task.start(settings);
    while (!ahead.readableEnded || batches.length > 0) {
      if (ahead.errored) throw ahead.errored;
      const batch = dropped.shift() ?? nextBatch();
      keepHelpersBusy();
      if (batch) {
        const start = performance.now();
        batch.results = await work(batch.items);
        // The first batch also loads its codec, so it says little about the rest.
        if (timed++ > 0) itemMs = (itemMs + (performance.now() - start) / batch.items.length) / 2;
        // Lets in the workers' answers and Ctrl-C.
        await setImmediate();
      } else if (!batches[0]?.results) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      while (batches[0]?.results) yield* batches.shift()?.results ?? [];
    }
  } finally {
    ahead.destroy();
    for (const helper of helpers) helper.stop();
  }
}
