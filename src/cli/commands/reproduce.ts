import { storedCorpus } from '../../datasets/stored-corpus.ts';
import { PAPERS } from '../../train/papers/all.ts';
import type { ResultTable } from '../../train/papers/reproduction.ts';
import { type Command, defineCommand } from '../command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { printable } from '../io/terminal.ts';
import { DATA_OPTIONS, guardedOutput, readOptions, seedOption, setsOption } from '../options/data-options.ts';

/** Markdown whose columns line up in a terminal too. Cells may hold the user's names, which stay text. */
export function markdown({ title, note, header, rows }: ResultTable): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => printable(cell).replace(/[\\|<[`*]/g, '\\$&')));
  const widths = header.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  const lines = cells
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  return `${[`### ${title}`, rows.length > 0 && lines.join('\n'), note].filter(Boolean).join('\n\n')}\n\n`;
}

const names = Object.keys(PAPERS).join(' or ');

export const run: Command = defineCommand(
  {
    usage: 'reproduce PAPER DATA [options]',
    about: `Reruns a paper's experiments and prints its tables as Markdown, beside the published figures.
PAPER is ${names}. DATA is a folder with sets.csv, or one set's folder with labels.csv.`,
    options: {
      output: { type: 'string', short: 'o', value: 'FILE', help: 'Write the tables to a file' },
      ...DATA_OPTIONS,
    },
    examples: ['ridgescore reproduce xie2010 data -o tables.md'],
  },
  async (values, positionals) => {
    const [paper, data] = positionals;
    if (positionals.length !== 2 || !Object.hasOwn(PAPERS, paper)) {
      throw new UsageError(`expected ${names} and then a folder of data, but got "${positionals.join(' ')}"`);
    }
    const seed = seedOption(values.seed);
    const sets = setsOption([data], values.images);
    const output = guardedOutput(values.output, {
      format: 'markdown',
      inputs: sets.flatMap(({ folder, sources }) => [folder, ...sources]),
    });
    for await (const table of PAPERS[paper](storedCorpus(sets, readOptions(values)), seed)) {
      await output.write(markdown(table));
      if (output.closed) break;
    }
    output.commit();
    return EXIT.ok;
  },
);
