import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { IMAGE_COLUMNS, listedImages } from '../../datasets/data-set.ts';
import { MATCHERS, matchSets, NON_MATED_FOR_AN_IMAGE } from '../../datasets/matching.ts';
import { imageFiles } from '../../datasets/set-images.ts';
import { emptySet, type StoredSet, withFolderImages } from '../../datasets/stored-sets.ts';
import { readTable } from '../../datasets/table.ts';
import { RidgescoreError } from '../../error.ts';
import { defineCommand } from '../command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { choiceOption, numberOption } from '../options/arguments.ts';
import { guardedOutput, matchOptions, READ_OPTIONS, warnOfDoubts } from '../options/data-options.ts';
import { openRows } from '../render/rows.ts';

function listedSet(folder: string, table: string): StoredSet {
  const images = listedImages(readTable(readFileSync(table), table, IMAGE_COLUMNS));
  const unknown = images.find(({ finger }) => !finger);
  if (!unknown) return { ...emptySet(folder), images, sources: [table] };
  throw new RidgescoreError(
    'invalid-labels',
    `${unknown.origin}: expected a finger in a column "finger", but got none`,
  );
}

/** What leads from the output's folder down to the images, where `train` would not look by itself. */
function namePrefix(output: string | undefined, folder: string): string {
  if (output === undefined || output === '-') return '';
  const way = relative(dirname(output), existsSync(join(folder, 'images')) ? join(folder, 'images') : folder);
  return ['', 'images'].includes(way) || way.startsWith('..') || isAbsolute(way) ? '' : `${way.replaceAll(sep, '/')}/`;
}

export const run = defineCommand(
  {
    usage: 'pairs <folder> [options]',
    about: `Matches every two images of one finger, and a random sample of the other pairs, and writes them as pairs.csv.
Images are named <finger>_<impression>, such as 101_1.png, or lie in a folder for each finger, unless --fingers lists them.
train and evaluate do this by themselves where there is no pairs.csv.`,
    options: {
      output: { type: 'string', short: 'o', value: 'FILE', help: 'Write to FILE instead of standard output' },
      matcher: {
        type: 'string',
        value: 'NAME',
        default: MATCHERS[0],
        help: "ridgescore, or bozorth3, which needs NIST's NBIS on PATH",
      },
      fingers: {
        type: 'string',
        value: 'CSV',
        help: 'A table of image and finger, and person if fingers are positions',
      },
      'non-mated': { type: 'string', value: 'N', help: `How many (default: ${NON_MATED_FOR_AN_IMAGE} for each image)` },
      self: { type: 'boolean', help: 'Also match each image with itself, as train --measure labati needs' },
      ...READ_OPTIONS,
    },
    examples: ['ridgescore pairs scans/ -o scans/pairs.csv', 'ridgescore pairs scans/ --fingers who.csv -o pairs.csv'],
  },
  async (values, paths) => {
    const [folder] = paths;
    if (paths.length !== 1 || !statSync(folder).isDirectory()) throw new UsageError('expected one folder. See --help');
    const matcher = choiceOption('matcher', values.matcher, MATCHERS);
    const asked = numberOption('non-mated', values['non-mated'], { min: 0, integer: true });
    const nonMated = asked === undefined ? undefined : (): number => asked;
    const options = { ...matchOptions(values), matcher, nonMated, self: values.self };
    const set =
      values.fingers === undefined
        ? await withFolderImages(emptySet(folder), options.raw)
        : listedSet(folder, values.fingers);
    if (['labels.csv', 'sets.csv'].includes(basename(values.output ?? ''))) {
      throw new UsageError(
        `${values.output} is named like another of a data set's tables, so nothing was written to it`,
      );
    }
    const inputs = [...imageFiles([set]).map(({ path }) => path), ...set.sources, folder];
    const output = guardedOutput(values.output, { format: 'pairs', inputs });

    const [matched] = await matchSets([set], options);
    warnOfDoubts([matched]);

    // A labels.csv that --fingers names keeps its own spelling, so that the two files go together.
    const prefix = values.fingers === undefined ? namePrefix(values.output, folder) : '';
    const writer = await openRows(output, 'csv', ['a', 'b', 'mated', matcher]);
    for (const { a, b, mated, scores } of matched.pairs) {
      const [first, second] = [a, b].map((place) => prefix + set.images[place].name);
      await writer.write({ a: first, b: second, mated: +mated, [matcher]: scores[0] });
    }
    await writer.end();
    return EXIT.ok;
  },
);
