import { printable } from '../../display/printable.ts';
import { aligned } from '../../display/table.ts';

export const ROW_FORMATS = ['table', 'csv', 'jsonl'] as const;
export type RowFormat = (typeof ROW_FORMATS)[number];

export type Row = Record<string, unknown>;

/** Turns each batch of rows into whole lines. The first batch brings the header. */
export type Formatter = (rows: Row[]) => string;

/** A longer cell pushes the rest of its own row along, and widens no other. */
const MAX_TABLE_COLUMN = 120;

/** A list or a box goes in one cell, with spaces between its values. */
function cell(value: unknown): string | number {
  if (typeof value === 'number') return value;
  return typeof value === 'object' && value ? Object.values(value).join(' ') : String(value ?? '');
}

/** Columns take their widths from the rows so far. A row's `error` follows its last filled cell. */
function table(allColumns: readonly string[]): Formatter {
  const names = allColumns.filter((name) => name !== 'error');
  const columns = names.map((name) => ({ width: name.length, numeric: false }));
  let header = [names];
  const measured = (value: unknown, i: number): string => {
    const text = printable(String(cell(value)));
    columns[i].width = Math.max(columns[i].width, Math.min(text.length, MAX_TABLE_COLUMN));
    columns[i].numeric ||= typeof value === 'number';
    return text;
  };
  return (rows) => {
    const body = rows.map((row) => {
      const cells = names.map((name, i) => measured(row[name], i));
      if (!row.error) return cells;
      return [...cells.slice(0, cells.findLastIndex(Boolean) + 1), `error: ${printable(String(row.error))}`];
    });
    const lines = [...header, ...body];
    header = [];
    return lines.map((cells) => `${aligned(cells, columns).join('  ').trimEnd()}\n`).join('');
  };
}

async function csv(columns: readonly string[], toTerminal: boolean): Promise<Formatter> {
  const { stringify } = await import('csv-stringify/sync');
  const shown = (value: string | number): string | number =>
    toTerminal && typeof value === 'string' ? printable(value) : value;
  let header = [columns];
  return (rows) => {
    const records = [...header, ...rows.map((row) => columns.map((name) => shown(cell(row[name]))))];
    header = [];
    // A spreadsheet runs text that starts with = + - or @ as a formula, and some split cells at a semicolon or tab.
    return stringify(records, { escape_formulas: true, quoted_match: /[;\t\r]/ });
  };
}

function jsonLines(rows: Row[]): string {
  return rows.map((row) => `${printable(JSON.stringify(row))}\n`).join('');
}

/** The table and CSV show `columns`. JSON Lines shows each row as it is. */
export async function createFormatter(
  format: RowFormat,
  columns: readonly string[],
  toTerminal: boolean,
): Promise<Formatter> {
  if (format === 'csv') return csv(columns, toTerminal);
  return format === 'table' ? table(columns) : jsonLines;
}
