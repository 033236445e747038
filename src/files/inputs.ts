import { readdirSync, realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { type ErrorCode, RidgescoreError } from '../error.ts';
import { causeOf } from './system-error.ts';

/** The name that stands for standard input. */
export const STDIN = '-';

/** Notes, lists and the desktop's own files, which lie among captures without being meant as one. */
export const DOCUMENT_NAME =
  /(\.(txt|md|[ct]sv|jsonl?|ndjson|xml|html?|pdf|docx?|xlsx?|ya?ml|log|ini|db|xyt)|readme|licen[cs]e)$/i;

export interface Input {
  file: string;
  /** Whether it was found in a folder, as against named by the user. */
  found?: boolean;
  /** Why it cannot be read, where the walk already knows. */
  error?: string;
}

/** What `decode` says of a document that holds no capture. With `raw`, any such file is a frame of the wrong length. */
const NO_CAPTURE: ErrorCode[] = ['unknown-format', 'empty', 'not-an-image', 'invalid-image'];

/** Whether `error`, from decoding the input, shows it to be only a document that lies among the captures. */
export function isStray({ file, found }: Input, error: unknown): boolean {
  if (!found || !DOCUMENT_NAME.test(file) || !(error instanceof RidgescoreError)) return false;
  return NO_CAPTURE.includes(error.code);
}

/** `above` holds the real paths of the folders that lead here. */
function* walkFolder(folder: string, above: string[]): Generator<Input> {
  const real = realpathSync(folder);
  if (above.includes(real)) throw new Error('a link leads back to a folder above it');
  const prefix = folder.endsWith(sep) ? folder : folder + sep;
  const trail = [...above, real];
  for (const name of readdirSync(folder).sort()) {
    if (!name.startsWith('.')) yield* walkPath(prefix + name, trail);
  }
}

function* walkPath(file: string, above: string[]): Generator<Input> {
  const found = above.length > 0;
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) yield* walkFolder(file, above);
    // Reading a pipe or a device may wait for ever, so only one that the user named is read.
    else if (stats.isFile() || !found) yield { file, found };
  } catch (error) {
    // Node gives this mark for each byte of a name that is not UTF-8, and then cannot find the file.
    const misnamed = file.includes('\ufffd') && (error as NodeJS.ErrnoException).code === 'ENOENT';
    yield { file, found, error: misnamed ? 'expected a name in UTF-8, but got another encoding' : causeOf(error) };
  }
}

/** The files at and under `paths`, each folder's in the order of their names, without the hidden ones. */
export function* walk(paths: Iterable<string>): Generator<Input> {
  for (const path of paths) {
    if (path === STDIN) yield { file: path };
    else yield* walkPath(path, []);
  }
}
