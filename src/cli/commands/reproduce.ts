import { storedCorpus } from '../../datasets/stored-corpus.ts';
import { markdownTable } from '../../display/table.ts';
import { PAPERS } from '../../train/papers/all.ts';
import { type Command, defineCommand } from '../command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { DATA_OPTIONS, guardedOutput, readOptions, seedOption, setsOption } from '../options/data-options.ts';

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
    const sets = await setsOption([data], values);
    const output = guardedOutput(values.output, {
      format: 'markdown',
      inputs: sets.flatMap(({ folder, sources }) => [folder, ...sources]),
    });
    for await (const table of PAPERS[paper](storedCorpus(sets, readOptions(values)), seed)) {
      await output.write(markdownTable(table));
      if (output.closed) break;
    }
    output.commit();
    return EXIT.ok;
  },
);
