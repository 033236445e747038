/** The samples and the user's files: scores them in turn, and shows the one that is chosen. */
import { proxy, type Remote } from 'comlink';
import { counted } from '../src/display/figures.ts';
import { Batch, type BatchFile } from './batch.ts';
import { byId } from './dom.ts';
import { showGiven } from './given.ts';
import { chosenModel } from './models.ts';
import { revealResult, showCaptures, showProgress } from './result.ts';
import { type Choice, Shelf } from './shelf.ts';
import type { Source } from './source.ts';
import type { Given, Outcome } from './worker/scoring.ts';
import type { Api } from './worker.ts';

export class Gallery {
  readonly #worker: Remote<Api>;
  readonly #samples: Batch;
  readonly #shelf = new Shelf((choice) => this.#choose(choice));
  /** The newest first. */
  #batches: Batch[];
  #chosen: Choice;
  /** Counts the changes that outdate a score under way. */
  #changes = 0;
  #working: Promise<void> = Promise.resolve();

  constructor(worker: Remote<Api>, samples: Source[]) {
    this.#worker = worker;
    this.#samples = new Batch(samples, true);
    this.#batches = [this.#samples];
    this.#chosen = { batch: this.#samples, file: this.#samples.files[0] };
  }

  /** Puts `sources` first, and shows their progress and then their result. */
  add(sources: Source[]): void {
    this.#chosen = { batch: new Batch(sources, false) };
    this.#batches.unshift(this.#chosen.batch);
    this.refresh();
  }

  /** Forgets all but the samples. */
  clear(): void {
    this.#batches = [this.#samples];
    this.#chosen = { batch: this.#samples, file: this.#samples.files[0] };
    this.refresh();
  }

  /** Scores everything with the model that is now chosen. */
  rescore(): void {
    this.#outdate(this.#batches.flatMap(({ files }) => files));
  }

  /** Reads the chosen file again as the user describes it, or all the files of a chosen summary. */
  give(given: Given): void {
    const { batch, file } = this.#chosen;
    const files = file ? [file] : batch.files;
    for (const one of files) one.given = given;
    this.#outdate(files);
  }

  /** Shows the choice, and resolves when no file waits. */
  refresh(): Promise<void> {
    this.#show();
    this.#working = this.#working.then(() => this.#work());
    return this.#working;
  }

  #outdate(files: BatchFile[]): void {
    this.#changes++;
    for (const file of files) Object.assign(file, { outcomes: undefined, done: 0 });
    this.refresh();
  }

  #choose(choice: Choice): void {
    this.#chosen = choice;
    this.#show();
    revealResult();
  }

  #next(): BatchFile | undefined {
    const { batch, file } = this.#chosen;
    return file && !file.outcomes ? file : [batch, ...this.#batches].find(({ waiting }) => waiting)?.waiting;
  }

  async #work(): Promise<void> {
    for (let file = this.#next(); file; file = this.#next()) {
      const changes = this.#changes;
      const outcomes = await this.#assess(file);
      if (changes === this.#changes) file.outcomes = outcomes;
      this.#show();
    }
  }

  async #assess(file: BatchFile): Promise<Outcome[]> {
    const onImage = proxy((done: number) => {
      file.done = done;
      this.#show();
    });
    try {
      return await this.#worker.assess(await file.read(), chosenModel(), file.given, onImage);
    } catch (error) {
      return [{ error: (error as Error).message }];
    }
  }

  #show(): void {
    this.#shelf.show(this.#batches, this.#chosen);
    if (byId('gallery').hidden) return;
    const { batch, file, index = 0 } = this.#chosen;
    const files = file ? [file] : batch.files;
    showGiven(files[0].given);
    const waiting = files.find(({ outcomes }) => !outcomes);
    const captures = batch.captures.filter((capture) => files.includes(capture.file));
    if (waiting) {
      const done = files.filter(({ outcomes }) => outcomes).length;
      const images = `${counted(captures.length + waiting.done, 'image')} done`;
      if (files.length === 1) showProgress(waiting.name, images);
      else showProgress(waiting.name, `File ${done + 1} of ${files.length}, ${images}`, done / files.length);
    } else {
      showCaptures(batch.name, file ? [captures[index] ?? captures[0]] : captures);
    }
  }
}
