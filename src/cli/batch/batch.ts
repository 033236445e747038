/** What scoring and `report` share: their options, and the run over all inputs. */

import { createProgress } from '../../display/progress.ts';
import { STDIN, walk } from '../../files/inputs.ts';
import type { Options, Values } from '../command.ts';
import { EXIT, UsageError } from '../exit.ts';
import type { FormatName } from '../io/file-formats.ts';
import { walkWithList } from '../io/file-list.ts';
import { decodeOptions, IMAGE_OPTIONS } from '../io/image-files.ts';
import { type Output, openOutput } from '../io/output.ts';
import { warn } from '../io/terminal.ts';
import { numberOption } from '../options/arguments.ts';
import { MODEL_OPTION, readModel } from '../options/model-option.ts';
import { POSITION_OPTIONS, positionOptions } from '../options/position-options.ts';
import { THREADS_OPTION, threadsOption } from '../options/threads-option.ts';
import { type FileScores, SCORING, type Settings } from './file-scores.ts';
import { runOnThreads } from './threads.ts';

/** Where counting the files takes longer, the progress bar does without their total. */
const COUNT_MS = 2000;

export const BATCH_OPTIONS = {
  model: MODEL_OPTION,
  'min-score': { type: 'string', value: 'N', help: "The lowest score to accept (default: the model's own)" },
  ...IMAGE_OPTIONS,
  ...POSITION_OPTIONS,
  'files-from': { type: 'string', value: 'LIST', help: 'Also read the paths in LIST, one a line; - is standard input' },
  threads: THREADS_OPTION,
} as const satisfies Options;

export interface Batch {
  settings: Settings;
  output: Output;
  /** The rows of each file that has any, in order. */
  files: AsyncGenerator<FileScores, void>;
}

function countInputs(paths: string[]): number | undefined {
  const deadline = performance.now() + COUNT_MS;
  let count = 0;
  for (const _ of walk(paths)) {
    if (performance.now() > deadline) return undefined;
    count++;
  }
  return count;
}

async function* withProgress(files: AsyncIterable<FileScores>, output: Output, total?: number): Batch['files'] {
  const progress = createProgress('files', total);
  let strays = 0;
  try {
    for await (const rows of files) {
      progress.advance();
      if (rows.length === 0) strays++;
      else {
        output.protect(rows[0].file);
        yield rows;
      }
    }
  } finally {
    progress.finish();
  }
  if (strays > 0) warn(`skipped ${strays} ${strays === 1 ? 'document that holds' : 'documents that hold'} no image`);
}

/** Checks the call and opens its output. Scoring starts when `files` is read. */
export async function openBatch(
  values: Values<typeof BATCH_OPTIONS> & { output?: string; format?: string },
  paths: string[],
  format: FormatName,
): Promise<Batch> {
  const { model, 'files-from': list } = values;
  if (paths.length === 0 && list === undefined) {
    throw new UsageError('expected a file, a folder, or - for standard input. See --help');
  }
  if ([...paths, list].filter((path) => path === STDIN).length > 1) {
    throw new UsageError('standard input can be read once only');
  }
  const asked = threadsOption(values.threads);
  // Only the main thread has standard input.
  const threads = paths.includes(STDIN) ? 1 : asked;
  const settings: Settings = {
    minScore: numberOption('min-score', values['min-score'], { min: 0, max: 100 }),
    decode: decodeOptions(values),
    ...positionOptions(values),
    model: model === undefined || model === 'default' ? undefined : (await readModel(model)).file,
  };
  const output = openOutput(values.output, {
    format,
    asked: values.format !== undefined,
    inputs: [...paths, list, model],
  });
  const inputs = list === undefined ? walk(paths) : walkWithList(paths, list);
  const total = list === undefined && process.stderr.isTTY ? countInputs(paths) : undefined;
  return { settings, output, files: withProgress(runOnThreads(SCORING, settings, inputs, threads), output, total) };
}

/** Says what went wrong in a finished batch, if anything did, and gives its exit status. */
export function batchStatus(scored: number, failed: number): number {
  if (scored > 0 && failed === 0) return EXIT.ok;
  warn(failed > 0 ? `${failed} of ${scored + failed} could not be read` : 'found no images');
  return EXIT.unreadable;
}
