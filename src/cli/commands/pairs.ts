import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fingerOfName, IMAGE_COLUMNS, listedImages, type SetImage } from '../../datasets/data-set.ts';
import { bozorth3, mapConcurrently, mindtct } from '../../datasets/nbis.ts';
import { pairCounts, planPairs } from '../../datasets/pair-plan.ts';
import { withImage } from '../../datasets/stored-corpus.ts';
import { imagePath } from '../../datasets/stored-sets.ts';
import { readTable } from '../../datasets/table.ts';
import { createProgress } from '../../display/progress.ts';
import { RidgescoreError } from '../../error.ts';
import { DOCUMENT_NAME, walk } from '../../files/inputs.ts';
import type { GreyImage } from '../../image/image.ts';
import { WORKING_PPI } from '../../image/resolution.ts';
import { loadFrame, readFrame } from '../../kernels/frame.ts';
import type { Kernels } from '../../kernels/kernels.ts';
import { loadKernels } from '../../kernels/load.ts';
import { defineCommand } from '../command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { decodeOptions, IMAGE_OPTIONS } from '../io/image-files.ts';
import { numberOption } from '../options/arguments.ts';
import { guardedOutput, SEED_OPTIONS, seedOption } from '../options/data-options.ts';
import { openRows } from '../render/rows.ts';

/** Each image is then in about 20 non-mated pairs, enough for the spread in its normalised match score. */
const NON_MATED_FOR_AN_IMAGE = 10;
/** Bozorth3 needs hours for this many. More mated pairs mean that the names do not tell the fingers. */
const MAX_PAIRS = 5_000_000;

function invalid(message: string): RidgescoreError {
  return new RidgescoreError('invalid-labels', message);
}

function imagesByName(folder: string): SetImage[] {
  const files = [...walk([folder])].filter(({ file }) => !DOCUMENT_NAME.test(file));
  return files.map(({ file }) => {
    const name = relative(folder, file).replaceAll(sep, '/');
    const finger = fingerOfName(name);
    if (finger) return { name, finger, origin: file };
    throw invalid(`${file}: expected a name like <finger>_<impression>.png, or else --fingers with a CSV file`);
  });
}

function imagesByTable(path: string): SetImage[] {
  const images = listedImages(readTable(readFileSync(path), path, IMAGE_COLUMNS));
  const unknown = images.find(({ finger }) => !finger);
  if (unknown) throw invalid(`${unknown.origin}: expected a finger in a column "finger", but got none`);
  return images;
}

function checkPairs(folder: string, fingers: string[], nonMated: number): void {
  const counts = pairCounts(fingers);
  const got = `${fingers.length} images of ${new Set(fingers).size} fingers`;
  if (counts.mated === 0 || counts.nonMated === 0) {
    throw invalid(`${folder}: expected at least two fingers, and two images of one, but got ${got}. See --fingers`);
  }
  const total = counts.mated + Math.min(nonMated, counts.nonMated);
  if (total > MAX_PAIRS) throw new UsageError(`expected at most ${MAX_PAIRS} pairs, but ${got} give ${total}`);
}

/** What leads from the output's folder down to the images, where `train` would not look by itself. */
function namePrefix(output: string | undefined, folder: string): string {
  if (output === undefined || output === '-') return '';
  const way = relative(dirname(output), folder);
  return ['', 'images'].includes(way) || way.startsWith('..') || isAbsolute(way) ? '' : `${way.replaceAll(sep, '/')}/`;
}

function atWorkingPpi(kernels: Kernels, image: GreyImage): GreyImage {
  return kernels.scoped(() => readFrame(loadFrame(kernels, image, WORKING_PPI / (image.ppi ?? WORKING_PPI))));
}

export const run = defineCommand(
  {
    usage: 'pairs <folder> [options]',
    about: `Makes pairs.csv for train and evaluate, with mindtct and bozorth3 from NIST's NBIS, which must be on PATH.
It matches every two images of one finger, and a random sample of the other pairs.
Images are named <finger>_<impression>, such as 101_1.png, unless --fingers lists them.`,
    options: {
      output: { type: 'string', short: 'o', value: 'FILE', help: 'Write to FILE instead of standard output' },
      fingers: {
        type: 'string',
        value: 'CSV',
        help: 'A table of image and finger, and person if fingers are positions',
      },
      'non-mated': { type: 'string', value: 'N', help: `How many (default: ${NON_MATED_FOR_AN_IMAGE} for each image)` },
      self: { type: 'boolean', help: 'Also match each image with itself, as train --measure labati needs' },
      threads: { type: 'string', short: 'j', value: 'N', help: 'Run at most N programs at once (default: all cores)' },
      ...IMAGE_OPTIONS,
      ...SEED_OPTIONS,
    },
    examples: ['ridgescore pairs scans/ -o scans/pairs.csv', 'ridgescore pairs scans/ --fingers who.csv -o pairs.csv'],
  },
  async (values, paths) => {
    if (paths.length !== 1 || !statSync(paths[0]).isDirectory())
      throw new UsageError('expected one folder. See --help');
    const folder = existsSync(join(paths[0], 'images')) ? join(paths[0], 'images') : paths[0];
    const jobs = numberOption('threads', values.threads, { min: 1, max: 256, integer: true });
    const asked = numberOption('non-mated', values['non-mated'], { min: 0, integer: true });
    const [seed, options] = [seedOption(values.seed), decodeOptions(values)];
    const images = values.fingers === undefined ? imagesByName(folder) : imagesByTable(values.fingers);
    const fingers = images.map(({ finger }) => finger);
    const nonMated = asked ?? NON_MATED_FOR_AN_IMAGE * images.length;
    checkPairs(folder, fingers, nonMated);
    const files = images.map((image) => ({ path: imagePath(paths[0], image), origin: image.origin }));
    if (['labels.csv', 'sets.csv'].includes(basename(values.output ?? ''))) {
      throw new UsageError(
        `${values.output} is named like another of a data set's tables, so nothing was written to it`,
      );
    }
    const output = guardedOutput(values.output, {
      format: 'pairs',
      inputs: [...files.map(({ path }) => path), values.fingers, folder],
    });

    // Without bozorth3, this fails before the images are worked through.
    await bozorth3([''], [{ a: 0, b: 0 }]);
    const kernels = await loadKernels();
    const extracted = createProgress('images', files.length);
    const extract = (image: GreyImage): Promise<string> =>
      mindtct(atWorkingPpi(kernels, image)).finally(extracted.advance);
    const templates = await mapConcurrently(files, (file) => withImage(file, options, extract), jobs);
    const pairs = planPairs(fingers, { nonMated, seed, self: values.self });
    const matched = createProgress('pairs', pairs.length);
    const scores = await bozorth3(templates, pairs, { jobs, onScored: matched.advance });
    matched.finish();

    // A labels.csv that --fingers names keeps its own spelling, so that the two files go together.
    const prefix = values.fingers === undefined ? namePrefix(values.output, folder) : '';
    const writer = await openRows(output, 'csv', ['a', 'b', 'mated', 'bozorth3']);
    for (const [i, { a, b, mated }] of pairs.entries()) {
      await writer.write({
        a: prefix + images[a].name,
        b: prefix + images[b].name,
        mated: +mated,
        bozorth3: scores[i],
      });
    }
    await writer.end();
    return EXIT.ok;
  },
);
