/** Which files an output must not replace. They are told by content, since a print may have any name. */
import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { IMAGE_COLUMNS, PAIR_COLUMNS, SET_COLUMNS } from '../../datasets/data-set.ts';
import { columnName } from '../../datasets/table.ts';
import { fromBase64 } from '../../decode/base64.ts';
import { formatOf } from '../../decode/signatures.ts';
import { BINARY, quotesImage, wrapperKind } from '../../decode/text.ts';
import { FILE_FORMATS, type FileFormat, type FormatName } from './file-formats.ts';
import { OWN_MARK } from './own-mark.ts';

/** Enough for the header of the widest feature table, and to reach past a frame's blank margin. */
const HEAD_BYTES = 1 << 17;
/** Base64 is wrapped at 60 characters or more. Short words would pass for it too. */
const BASE64_LINE = /\S{60}/;
/** Base64 inside other text, as in a saved upload. It is as long as a small print, so that no digest passes for one. */
const BASE64_FIELD = /["',>](?:[\w+/-]|\\[/rn]){1000}/;
/** PLY, or three rows of XYZ: three or more numbers, not all of them whole. */
const CLOUD =
  /^ply\r?\n|(?:^(?=.{0,200}\d\.\d)[ \t]{0,20}(?:[-+]?[\d.][\d.e+-]{0,30}[ \t,;]{1,20}){2,15}[-+]?[\d.][\d.e+-]{0,30}[ \t]{0,20}\r?\n){3}/m;
const SET_TABLE_NAME = /^(labels|pairs|sets)\.csv$/i;

function headOf(path: string): Uint8Array {
  const [head, descriptor] = [Buffer.allocUnsafe(HEAD_BYTES), openSync(path, 'r')];
  try {
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

function isPrint(head: Uint8Array, text: string): boolean {
  if (formatOf(head) !== undefined || CLOUD.test(text) || BASE64_FIELD.test(text)) return true;
  return BASE64_LINE.test(text) && fromBase64(text) !== undefined;
}

function hasSetColumns(text: string): boolean {
  const cells = text
    .split(/[\r\n]/, 1)[0]
    .replaceAll('"', '')
    .split(/[,;\t]/);
  const keys = [...IMAGE_COLUMNS, ...PAIR_COLUMNS, ...SET_COLUMNS];
  return cells.length > 1 && cells.some((cell) => keys.includes(columnName(cell)));
}

function liesIn(file: string, folder: string): boolean {
  try {
    return statSync(folder).isDirectory() && file.startsWith(realpathSync(folder) + sep);
  } catch {
    return false;
  }
}

/** Why the file at the real path `file` must stay, if it must, when a run that reads `inputs` writes `format`. */
export function whyPrecious(file: string, format: FormatName, inputs: readonly string[]): string | undefined {
  const head = headOf(file);
  if (head.length === 0) return undefined;
  const text = new TextDecoder().decode(head);
  // A scanner's answer may start as an earlier output in JSON does.
  if (wrapperKind(text) && quotesImage(text)) return 'holds an image';
  const { start }: FileFormat = FILE_FORMATS[format];
  const earlier = start ? start.test(text) : text.includes(OWN_MARK) && isPrint(head, text);
  if (earlier && (format === 'pairs' || !SET_TABLE_NAME.test(basename(file)))) return undefined;
  if (isPrint(head, text)) return 'holds an image';
  if (BINARY.test(text)) return 'is not text and may hold an image';
  if (SET_TABLE_NAME.test(basename(file))) return "is one of a data set's tables";
  if (FILE_FORMATS.model.start.test(text)) return 'holds a model';
  if (hasSetColumns(text)) return "is one of a data set's tables";
  return inputs.some((input) => liesIn(file, input)) ? 'is in a folder of inputs and is no earlier output' : undefined;
}
