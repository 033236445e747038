/** What `train` and `evaluate` share: their data, the guard on their outputs, and validation with a progress bar. */
import { resolve } from 'node:path';
import type { Corpus } from '../../datasets/corpus.ts';
import type { MatchOptions } from '../../datasets/matching.ts';
import type { ReadOptions } from '../../datasets/set-images.ts';
import { findDataSets, type StoredSet } from '../../datasets/stored-sets.ts';
import { counted } from '../../display/figures.ts';
import { createProgress, type Progress } from '../../display/progress.ts';
import { sum } from '../../math/statistics.ts';
import { fingerGroups } from '../../train/examples.ts';
import { crossValidate, imageFolds, type Split, type Validation } from '../../train/fit.ts';
import type { Recipe } from '../../train/recipe.ts';
import { runOnThreads } from '../batch/threads.ts';
import type { Options, Values } from '../command.ts';
import { UsageError } from '../exit.ts';
import { decodeOptions, IMAGE_OPTIONS } from '../io/image-files.ts';
import { type Output, type OutputSpec, openOutput } from '../io/output.ts';
import { exitOnSignals, noticeSignals } from '../io/signals.ts';
import { warn } from '../io/terminal.ts';
import { numberOption } from './arguments.ts';
import { THREADS_OPTION, threadsOption } from './threads-option.ts';

export const READ_OPTIONS = {
  ...IMAGE_OPTIONS,
  threads: THREADS_OPTION,
  seed: { type: 'string', value: 'N', default: '1', help: 'The seed of every random choice' },
} as const satisfies Options;

export const DATA_OPTIONS = {
  images: { type: 'string', value: 'FOLDER', help: "Where one set's images are (default: images/, or by the CSV)" },
  ...READ_OPTIONS,
} as const satisfies Options;

export function seedOption(text: string): number {
  return numberOption('seed', text, { min: 0, max: 2 ** 32 - 1, integer: true });
}

/** A listener that shows a bar for each pass, and lets Ctrl-C in. */
function progressBars(): NonNullable<ReadOptions['onProgress']> {
  let bar: Progress | undefined;
  let shown = 0;
  return (done, total, unit) => {
    bar ??= createProgress(unit, total);
    bar.advance(done - shown);
    shown = done;
    if (done === total) {
      bar.finish();
      [bar, shown] = [undefined, 0];
    }
    return noticeSignals();
  };
}

/** How `READ_OPTIONS` ask to read a set's images. */
export function readOptions(values: Partial<Values<typeof READ_OPTIONS>>): ReadOptions {
  const threads = threadsOption(values.threads);
  return {
    ...decodeOptions(values),
    onProgress: progressBars(),
    run: (task, settings, items) => runOnThreads(task, settings, items, threads),
  };
}

/** How `READ_OPTIONS` ask to match a set's images. */
export function matchOptions(values: Values<typeof READ_OPTIONS>): MatchOptions {
  return { ...readOptions(values), seed: seedOption(values.seed), jobs: threadsOption(values.threads) };
}

/** A sentence on the pairs that were matched just now, if any were. */
export function matchedText(sets: readonly StoredSet[]): string[] {
  const matched = sets.filter(({ matchedBy }) => matchedBy);
  if (matched.length === 0) return [];
  const fingers = new Set(fingerGroups(matched)).size;
  const pairs = sum(matched.map((set) => set.pairs.length));
  const matcher = matched[0].matchedBy === 'ridgescore' ? "ridgescore's own matcher" : matched[0].matchedBy;
  return [`Matched ${counted(pairs, 'pair')} of ${counted(fingers, 'finger')} with ${matcher}.`];
}

/** More would push the results off the screen. */
const DOUBTS_SHOWN = 20;

export function warnOfDoubts(sets: readonly StoredSet[]): void {
  const doubts = sets.flatMap(({ name, doubts = [] }) => doubts.map((doubt) => `${name}: ${doubt}`));
  for (const doubt of doubts.slice(0, DOUBTS_SHOWN)) warn(`may be mislabelled in ${doubt}`);
  if (doubts.length > DOUBTS_SHOWN) warn(`${doubts.length - DOUBTS_SHOWN} more may be mislabelled`);
}

/** The sets at `paths`, each once. */
export async function setsOption(
  paths: readonly string[],
  values: { images?: string; raw?: string },
): Promise<StoredSet[]> {
  if (paths.length === 0) throw new UsageError('expected a folder or a CSV file of data. See --help');
  const [{ images }, { raw }] = [values, decodeOptions(values)];
  const sets = (await Promise.all(paths.map((path) => findDataSets(path, raw)))).flat();
  const keys = sets.map(({ labels, folder }) => resolve(labels?.source ?? folder));
  const repeated = sets.find((_, i) => keys.indexOf(keys[i]) < i);
  if (repeated) throw new UsageError(`expected each set once, but got ${repeated.name} twice`);
  if (images === undefined) return sets;
  if (sets.length > 1) throw new UsageError(`expected one set with --images, but got ${sets.length}`);
  return [{ ...sets[0], folder: images }];
}

/** An output that leaves nothing behind at Ctrl-C. */
export function guardedOutput(path: string | undefined, spec: OutputSpec): Output {
  exitOnSignals();
  return openOutput(path, spec);
}

/** Unseen sensors are the harder test, and with fewer folds than this too little is left to fit. */
const MIN_SET_FOLDS = 3;

/** Where nothing tells which images share a finger, the folds are random, and are called so. */
export function fingerSplit({ sets }: Corpus): Split {
  const groups = fingerGroups(sets);
  return new Set(groups).size < groups.length ? 'finger' : 'random';
}

export function usualSplit(corpus: Corpus): Split {
  return new Set(corpus.sets.map(({ fold }) => fold)).size >= MIN_SET_FOLDS ? 'set' : fingerSplit(corpus);
}

export const SPLIT_TEXT: Record<Split, string> = {
  set: 'folds of whole sets',
  finger: 'folds split by finger',
  random: 'random folds, which may share fingers',
};

export async function validate(recipe: Recipe, corpus: Corpus, split: Split, count?: number): Promise<Validation> {
  const folds = imageFolds(corpus.sets, split, recipe.seed, count);
  const progress = createProgress('folds', folds.length);
  try {
    return await crossValidate(recipe, corpus, folds, () => {
      progress.advance();
      return noticeSignals();
    });
  } finally {
    progress.finish();
  }
}
