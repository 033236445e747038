/** Files that were chosen together, and what has become of each. */
import { nameOfFiles, type Source } from './source.ts';
import { type Capture, capturesOf } from './wording.ts';
import type { Given, Outcome } from './worker/scoring.ts';

export interface BatchFile extends Source {
  given: Given;
  /** Absent until it has been scored as the model and `given` now ask. */
  outcomes?: Outcome[];
  /** How many of its images are done, while it is scored. */
  done: number;
}

export interface BatchCapture extends Capture {
  file: BatchFile;
  index: number;
}

export class Batch {
  readonly files: BatchFile[];
  /** Samples get no summary. */
  readonly isSamples: boolean;

  constructor(sources: Source[], isSamples: boolean) {
    this.files = sources.map((source) => ({ ...source, given: {}, done: 0 }));
    this.isSamples = isSamples;
  }

  get name(): string {
    return nameOfFiles(this.files);
  }

  /** The next file to score. */
  get waiting(): BatchFile | undefined {
    return this.files.find(({ outcomes }) => !outcomes);
  }

  get captures(): BatchCapture[] {
    return this.files.flatMap((file) =>
      capturesOf(file.name, file.outcomes ?? [], this.files.length === 1).map((one, index) => ({
        ...one,
        file,
        index,
      })),
    );
  }
}
