import manifest from '../../../package.json' with { type: 'json' };
import { BATCH_OPTIONS, batchStatus, openBatch } from '../batch/batch.ts';
import { captureName, type FileScores } from '../batch/file-scores.ts';
import { defineCommand, definitions } from '../command.ts';
import { EXIT } from '../exit.ts';
import { print } from '../io/standard-output.ts';
import type { Row, RowFormat } from '../render/row-formats.ts';
import { openRows, ROW_OPTIONS, type RowWriter, rowFormat } from '../render/rows.ts';
import { STORED_COLUMNS, storedCells } from '../render/stored-quality.ts';
import { COMMANDS } from './all.ts';

const TABLE_COLUMNS = ['file', 'score', 'grade', 'accept', 'ppi', 'hints', 'error'];
const CSV_COLUMNS = [
  ...'file index width height ppi ppiSource model score grade accept hints position box modelVersion'.split(' '),
  ...STORED_COLUMNS,
  'finger',
  'error',
];

const ABOUT = `Scores fingerprint captures from 0 to 100, with a grade, a verdict and hints for a better capture.
Reads WSQ, JPEG 2000, PNG, TIFF, BMP, JPEG, PGM, IHead, ISO/IEC 19794-4, ANSI/NIST-ITL and a passport's DG3,
and base64 of any of them, alone or in JSON, XML or a signed token.
Folders are walked, - is standard input, and each finger of a slap gets a row.

Commands (each has its own --help):
${definitions(Object.entries(COMMANDS).map(([name, [summary]]) => [name, summary]))}

Exit status: 0; 1 if a file could not be read; 2 for a wrong call; 3 with --check if a capture was rejected.`;

/** A file's rows as a person reads them. */
function tableRows(rows: FileScores): Row[] {
  return rows.map((row) => {
    const file = captureName(row, rows);
    if ('error' in row) return { file, error: row.error };
    return { ...row, file, accept: row.accept ? 'yes' : 'no', ppi: `${row.ppi} ${row.ppiSource}` };
  });
}

function shownRows(rows: FileScores, format: RowFormat): object[] {
  if (format === 'table') return tableRows(rows);
  if (format === 'jsonl') return rows;
  return rows.map((row) => ('error' in row ? row : { ...row, ...storedCells(row.storedQuality) }));
}

/** At Ctrl-C or a scheduler's stop, writes out the finished rows and then dies of that signal, as the shell expects. */
function endOnSignals(writer: RowWriter): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => writer.end().finally(() => process.kill(process.pid, signal)));
  }
}

export const run = defineCommand(
  {
    usage: '<file|folder|->... [options]\n       ridgescore <command> [options]',
    about: ABOUT,
    options: {
      ...ROW_OPTIONS,
      ...BATCH_OPTIONS,
      check: { type: 'boolean', help: 'End with status 3 if any capture is rejected' },
      version: { type: 'boolean', help: 'Print the version' },
    },
    examples: [
      'ridgescore captures/',
      'ridgescore captures/ -o scores.csv',
      'ridgescore finger.wsq --check --min-score 50',
      'ridgescore right-hand.png --position 13',
      'ridgescore - --raw 256x360 --ppi 508 --format jsonl < frame.raw',
      "find archive -name '*.wsq' | ridgescore --files-from - --format jsonl",
    ],
  },
  async (values, paths) => {
    if (values.version) {
      await print(`${manifest.version}\n`);
      return EXIT.ok;
    }
    const format = rowFormat(values);
    const { files, output } = await openBatch(values, paths, format);
    const writer = await openRows(output, format, format === 'table' ? TABLE_COLUMNS : CSV_COLUMNS);
    endOnSignals(writer);
    let [scored, rejected, failed] = [0, 0, 0];
    for await (const rows of files) {
      for (const row of shownRows(rows, format)) await writer.write(row as Row);
      for (const row of rows) {
        if ('error' in row) failed++;
        else scored++;
        if ('accept' in row && !row.accept) rejected++;
      }
      // With --check the status speaks for every file, so the run goes on without a reader.
      if (output.closed && !values.check) break;
    }
    await writer.end();
    return batchStatus(scored, failed) || (values.check && rejected > 0 ? EXIT.rejected : EXIT.ok);
  },
);
