import type { Options } from '../command.ts';
import { UsageError } from '../exit.ts';
import { formatByName } from '../io/file-formats.ts';
import type { Output } from '../io/output.ts';
import { choiceOption } from '../options/arguments.ts';
import { createFormatter, ROW_FORMATS, type Row, type RowFormat } from './row-formats.ts';

export const ROW_OPTIONS = {
  format: { type: 'string', value: 'FORMAT', help: "table, csv or jsonl (default: by -o's extension, or table)" },
  output: { type: 'string', short: 'o', value: 'FILE', help: 'Write to FILE instead of standard output' },
} as const satisfies Options;

/** Rows wait for this many others, or this long, so that a table's columns line up and writes are few. */
const BATCH_ROWS = 256;
const BATCH_MS = 100;
/** Linux's PIPE_BUF: a write of up to this many bytes enters a pipe whole or not at all. */
const ATOMIC_BYTES = 4096;

/** The format that `ROW_OPTIONS` ask for. */
export function rowFormat(
  { format, output }: { format?: string; output?: string },
  usual: RowFormat = 'table',
): RowFormat {
  if (format === undefined && formatByName(output, ['json'])) {
    throw new UsageError(`expected an output named .csv or .jsonl, or else --format, but got ${output}`);
  }
  return choiceOption('format', format ?? formatByName(output, ROW_FORMATS) ?? usual, ROW_FORMATS);
}

export interface RowWriter {
  /** Resolves when there is room for more. */
  write(row: Row): Promise<void>;
  /** Writes the rows that wait, and commits the output. Later rows are dropped. */
  end(): Promise<void>;
}

/** Writes so that a kill cuts no line, nor does another process that shares the pipe. */
async function writeLines(output: Output, text: string): Promise<void> {
  for (let rest = Buffer.from(text); rest.length > 0;) {
    const end = rest.lastIndexOf('\n', ATOMIC_BYTES - 1) + 1 || rest.indexOf('\n') + 1;
    await output.write(rest.subarray(0, end));
    rest = rest.subarray(end);
  }
}

/** Writes whole rows only. List `error` among the `columns` if a row may have one. */
export async function openRows(output: Output, format: RowFormat, columns: readonly string[]): Promise<RowWriter> {
  const formatter = await createFormatter(format, columns, output.isTerminal);
  const waiting: Row[] = [];
  let timer: NodeJS.Timeout | undefined;
  let written = Promise.resolve();
  let ended: Promise<void> | undefined;
  const flush = (): Promise<void> => {
    clearTimeout(timer);
    timer = undefined;
    const text = formatter(waiting.splice(0));
    written = written.then(() => writeLines(output, text));
    return written;
  };
  return {
    async write(row): Promise<void> {
      if (ended) return;
      if (waiting.push(row) >= BATCH_ROWS) return flush();
      // A failure stays in `written`, where the next write or the end meets it.
      timer ??= setTimeout(() => flush().catch(() => {}), BATCH_MS).unref();
      return written;
    },
    end(): Promise<void> {
      ended ??= flush().then(() => output.commit());
      return ended;
    },
  };
}
