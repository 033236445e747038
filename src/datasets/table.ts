import { type Options, parse } from 'csv-parse/sync';
import { RidgescoreError } from '../error.ts';

export interface Row {
  /** The row's number as a spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** A CSV file. Column names are in lower case, cells are trimmed, and blank rows are gone. */
export interface Table {
  /** The file's name, for messages. */
  readonly source: string;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may be, below a title or a `sep=` line. */
const HEADER_SEARCH_ROWS = 20;

/** An error that names the file and, if given, the row. */
export function tableError({ source }: Pick<Table, 'source'>, row: Row | undefined, message: string): RidgescoreError {
  return new RidgescoreError('invalid-labels', `${source}${row ? `, row ${row.number}` : ''}: ${message}`);
}

/** A column's name in the one form that tables and options are compared in. */
export function columnName(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
}

function records(content: string | Uint8Array, options: Options): string[][] {
  const lenient = { bom: true, relax_column_count: true, relax_quotes: true, trim: true };
  return parse(content, { ...lenient, record_delimiter: ['\r\n', '\n', '\r'], ...options });
}

/** Reads a CSV file whose header is the first row that has one of `keys` among its columns. */
export function readTable(content: string | Uint8Array, source: string, keys: readonly string[]): Table {
  for (const delimiter of DELIMITERS) {
    const top = records(content, { delimiter, to: HEADER_SEARCH_ROWS, skip_records_with_error: true });
    if (!top.some((cells) => isHeader(cells, keys))) continue;
    try {
      return tableOf(records(content, { delimiter }), source, keys);
    } catch (error) {
      throw error instanceof RidgescoreError ? error : tableError({ source }, undefined, (error as Error).message);
    }
  }
  throw tableError({ source }, undefined, `expected CSV text with a column "${keys[0]}", but found no such header`);
}

/** Drops the apostrophe that keeps a spreadsheet from taking a name for a formula. */
function cellText(cell: string): string {
  return cell.trim().replace(/^'(?=[=+@-])/, '');
}

function isHeader(cells: string[], keys: readonly string[]): boolean {
  return cells.some((cell) => keys.includes(columnName(cell)));
}

function tableOf(all: string[][], source: string, keys: readonly string[]): Table {
  const at = all.findIndex((cells) => isHeader(cells, keys));
  const [header, ...body] = all.slice(at).map((cells, i) => ({ number: at + i + 1, cells: cells.map(cellText) }));
  const columns = header.cells.map(columnName);
  const repeated = columns.find((name, i) => name && columns.indexOf(name) < i);
  if (repeated) throw tableError({ source }, header, `expected each column once, but got "${repeated}" twice`);
  const isRepeatedHeader = ({ cells }: Row): boolean => cells.every((cell, i) => cell === header.cells[i]);
  const rows = body.filter((row) => row.cells.some(Boolean) && !isRepeatedHeader(row));
  const long = rows.find(({ cells }) => cells.slice(columns.length).some(Boolean));
  if (long) throw tableError({ source }, long, `expected ${columns.length} cells, but got ${long.cells.length}`);
  if (rows.length === 0) throw tableError({ source }, undefined, 'expected rows below the header, but got none');
  return { source, columns, rows };
}

/** The first of `names` that the table has. */
export function findColumn(table: Table, names: readonly string[]): string | undefined {
  return names.find((name) => table.columns.includes(name));
}

/** A column's cells, one for each row. */
export function textColumn(table: Table, name: string): string[] {
  const at = table.columns.indexOf(columnName(name));
  if (at >= 0) return table.rows.map(({ cells }) => cells[at] ?? '');
  const names = table.columns.filter(Boolean).join(', ');
  throw tableError(table, undefined, `expected a column "${name}", but got ${names}`);
}

const NO_VALUE = /^(|-|na|n\/a|#n\/a|nan|null|none)$/i;
const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
/** A number whose mark may as well group thousands. */
const MAYBE_GROUPED = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** A column's numbers, with a decimal point or comma, and NaN where a cell has no value. */
export function numberColumn(table: Table, name: string): number[] {
  const cells = textColumn(table, name).map((cell) => cell.replace('\u2212', '-'));
  const commas = cells.filter((cell) => cell.includes(','));
  const commaIsDecimal = commas.some((cell) => !MAYBE_GROUPED.test(cell));
  return cells.map((cell, i) => {
    if (NO_VALUE.test(cell)) return Number.NaN;
    const refuse = (expected: string): RidgescoreError =>
      tableError(table, table.rows[i], `expected ${expected} in column "${name}", but got "${cell}"`);
    const value = Number(cell.replace(',', '.'));
    if (!NUMBER.test(cell) || !Number.isFinite(value)) throw refuse('a plain number');
    if (MAYBE_GROUPED.test(cell) && cell.includes(',') !== commaIsDecimal) {
      throw refuse('a number with no mark that may be a thousands separator');
    }
    return value;
  });
}
