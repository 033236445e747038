import { STDIN } from '../../files/inputs.ts';
import { BATCH_OPTIONS, batchStatus, openBatch } from '../batch/batch.ts';
import { scorerFor } from '../batch/file-scores.ts';
import { defineCommand } from '../command.ts';
import { UsageError } from '../exit.ts';
import { numberOption } from '../options/arguments.ts';
import { reportPage } from '../render/report/page.ts';
import { picture } from '../render/report/pictures.ts';
import { Summary } from '../render/report/summary.ts';

const MAX_WORST = 500;

export const run = defineCommand(
  {
    usage: 'report <file|folder>... [options]',
    about: `Scores a batch and writes one self-contained HTML page: the histogram of scores, the folders side by side,
the counts of hints, the worst captures' quality maps, and every capture to retake.
It holds no print unless --images is given.`,
    options: {
      output: { type: 'string', short: 'o', value: 'FILE', help: 'Write to FILE instead of standard output' },
      images: { type: 'boolean', help: "Put the worst captures' prints under their maps" },
      worst: { type: 'string', value: 'N', default: '12', help: 'How many of the worst captures to show' },
      ...BATCH_OPTIONS,
    },
    examples: [
      'ridgescore report captures/ -o report.html',
      'ridgescore report desk-1/ desk-2/ --images -o report.html',
    ],
  },
  async (values, paths) => {
    if (paths.includes(STDIN)) throw new UsageError('report reads the worst files twice, so it cannot take - as one');
    const summary = new Summary(numberOption('worst', values.worst, { min: 0, max: MAX_WORST, integer: true }));
    const { settings, files, output } = await openBatch(values, paths, 'html');
    if (output.isTerminal) throw new UsageError('expected a file for the page, as in -o report.html');
    for await (const rows of files) summary.add(rows);

    const scorer = await scorerFor(settings);
    const pictures = [];
    for (const row of summary.worst) pictures.push(await picture(scorer, row, settings, values.images === true));
    await output.write(await reportPage(summary, pictures, scorer, { paths, list: values['files-from'] }));
    output.commit();
    return batchStatus(summary.all.count, summary.all.unreadable);
  },
);
