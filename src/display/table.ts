/** Tables of results, as plain text or Markdown. Cells may hold the user's names, which stay text. */
import { printable } from './printable.ts';

export interface ResultTable {
  readonly title: string;
  /** How to read it, or why it has no rows. */
  readonly note?: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface Column {
  width: number;
  /** Figures line up on the right. */
  numeric: boolean;
}

/** A number with any sign, bound or unit, or the dash that stands for none. */
const FIGURE = /^([-+<>]?\d|-?$)/;
/** The shortest rule that Markdown takes under a heading. */
const MIN_RULE = 3;

/** Each cell padded to its column. A cell past the last column stays as it is. */
export function aligned(cells: readonly string[], columns: readonly Column[]): string[] {
  return cells.map((cell, i) => {
    const { width = 0, numeric = false } = columns[i] ?? {};
    return numeric ? cell.padStart(width) : cell.padEnd(width);
  });
}

/** The header and the rows, each cell `written` and padded to its column. The first column is names. */
function laidOut(
  { header, rows }: ResultTable,
  written: (cell: string) => string,
  minWidth = 0,
): { columns: Column[]; lines: string[][] } {
  const cells = [header, ...rows].map((row) => row.map(written));
  const columns = header.map((_, i) => ({
    width: cells.reduce((widest, row) => Math.max(widest, row[i]?.length ?? 0), minWidth),
    numeric: i > 0 && rows.every((row) => FIGURE.test(row[i] ?? '')),
  }));
  return { columns, lines: cells.map((row) => aligned(row, columns)) };
}

export function textTable(table: ResultTable): string {
  const heading = [table.title, ...(table.note?.split('\n') ?? [])].map(printable);
  const lines = laidOut(table, printable).lines.map((cells) => `  ${cells.join('  ')}`.trimEnd());
  return `${[...heading, ...lines].join('\n')}\n`;
}

function escaped(cell: string): string {
  return printable(cell).replace(/[\\|<[`*]/g, '\\$&');
}

/** Its columns line up in a terminal too. With `markup`, the cells are Markdown already. */
export function markdownTable(table: ResultTable, { markup = false } = {}): string {
  const { columns, lines } = laidOut(table, markup ? String : escaped, MIN_RULE);
  const rule = columns.map(({ width, numeric }) => (numeric ? ':' : '').padStart(width, '-'));
  const grid = lines.toSpliced(1, 0, rule).map((cells) => `| ${cells.join(' | ')} |`);
  return `${[`### ${table.title}`, table.rows.length > 0 && grid.join('\n'), table.note].filter(Boolean).join('\n\n')}\n\n`;
}
