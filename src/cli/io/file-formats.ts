/** The formats that commands write, and the names that each may stand under. */
import { extname } from 'node:path';
import { UsageError } from '../exit.ts';

export interface FileFormat {
  /** As a message names it. */
  name: string;
  /** The extensions that promise this format. */
  endings: string[];
  /** How an earlier output of this kind starts. A print has none, since it starts as any other print does. */
  start?: RegExp;
}

/** The rows of scores and of features, in any of their formats. */
const ROWS = /^(file,index,.*,error\n|file {2}|\{"file":)/;

export const FILE_FORMATS = {
  table: { name: 'a text table', endings: [], start: new RegExp(`${ROWS.source}|^[\\d,]+ images? and `) },
  csv: { name: 'CSV', endings: ['.csv'], start: ROWS },
  pairs: { name: 'CSV', endings: ['.csv'], start: /^a,b,mated,(ridgescore|bozorth3)\n/ },
  jsonl: { name: 'JSON Lines', endings: ['.jsonl', '.ndjson'], start: ROWS },
  json: { name: 'JSON', endings: ['.json'], start: /^\{\n {2}"resampled":/ },
  model: { name: 'a model', endings: ['.json'], start: /^\{\s*"format":\s*\d+,\s*"name":/ },
  html: { name: 'HTML', endings: ['.html', '.htm'], start: /^<!doctype html>\n<html lang="en">\n/ },
  markdown: { name: 'Markdown', endings: ['.md'], start: /^### / },
  xyt: { name: 'minutiae', endings: ['.xyt'], start: /^\d+ \d+ \d+ \d+\n/ },
  png: { name: 'PNG', endings: ['.png'] },
  pgm: { name: 'PGM', endings: ['.pgm', '.pnm'] },
  wsq: { name: 'WSQ', endings: ['.wsq'] },
  iso: { name: 'ISO/IEC 19794-4', endings: ['.iso', '.fir'] },
  ply: { name: 'PLY', endings: ['.ply'] },
} satisfies Record<string, FileFormat>;

export type FormatName = keyof typeof FILE_FORMATS;

/** `-o *.png` makes the shell hand over the first print as the output. */
const PRINT_NAME = /\.(png|tiff?|bmp|jpe?g|p[gn]m|wsq|jp2|j2[kc]|an2|eft|iso|fir|raw|b64|base64|ply|xyz)$/i;
/** Formats that no command writes. */
const FOREIGN_NAME = /\.(pdf|tsv|xlsx?|ods|docx?|odt|rtf|xml|ya?ml|svg|gif|webp|zip|gz|parquet|sqlite|db)$/i;

/** The one of `formats` that the extension of `path` asks for. */
export function formatByName<Name extends FormatName>(path = '', formats: readonly Name[]): Name | undefined {
  const ending = extname(path).toLowerCase();
  return formats.find((name) => FILE_FORMATS[name].endings.some((own) => own === ending));
}

/** Refuses a name that promises another format. A format that the user `asked` for may stand under any but a print's. */
export function checkName(path: string, format: FormatName, asked: boolean): void {
  if (formatByName(path, [format])) return;
  const { name, endings, start }: FileFormat = FILE_FORMATS[format];
  if (start && PRINT_NAME.test(path))
    throw new UsageError(`${path} is named like an image, so nothing was written to it`);
  const others = Object.keys(FILE_FORMATS) as FormatName[];
  if (asked || !(PRINT_NAME.test(path) || FOREIGN_NAME.test(path) || formatByName(path, others))) return;
  throw new UsageError(`expected a name for ${name}, such as ${endings[0] ?? '.txt'}, but got ${path}. See --help`);
}
