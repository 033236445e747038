/** The images of a folder with no tables, whose names or subfolders tell the fingers. */
import { extname, posix, relative, sep } from 'node:path';
import { Budget, DEFAULT_LIMITS } from '../decode/limits.ts';
import { partsOf } from '../decode/parts.ts';
import type { RawFormat } from '../decode/raw.ts';
import { RidgescoreError } from '../error.ts';
import { readBytes } from '../files/file-bytes.ts';
import { DOCUMENT_NAME, type Input, isStray, walk } from '../files/inputs.ts';
import { fingerOfName, type SetImage } from './data-set.ts';
import { foldsByKey } from './folds.ts';

export const FOLDER_RULE = 'images named like <finger>_<impression>.png, or a folder for each finger';

/** Whether the names part the images of a folder into several fingers, as `ann/thumb_1` and `ann/index_1` do. */
function namesTell(names: readonly string[]): boolean {
  const named = names.filter(fingerOfName);
  const fingers = foldsByKey(named.map((name) => fingerOfName(name) as string));
  const withMates = fingers.filter(({ length }) => length > 1).flat();
  return fingers.length > new Set(named.map(posix.dirname)).size && 2 * withMates.length > names.length;
}

function fingersOf(names: readonly string[]): (string | undefined)[] {
  const byFolder = !namesTell(names);
  return names.map((name) => (byFolder && name.includes('/') ? posix.dirname(name) : fingerOfName(name)));
}

/** JSON, XML and text may wrap a capture, so their content decides. A broken one counts, and stops whatever reads it. */
async function holdsCapture(input: Input, raw: RawFormat | undefined): Promise<boolean> {
  try {
    await partsOf(await readBytes(input.file, DEFAULT_LIMITS.maxBytes), raw, new Budget({}));
    return true;
  } catch (error) {
    return !isStray(input, error);
  }
}

function stemOf({ file }: Input): string {
  return file.slice(0, file.length - extname(file).length);
}

/** The captures at and under `folder`. A document that is named like an image is about it, and would be its twin. */
async function captureFiles(folder: string, raw: RawFormat | undefined): Promise<string[]> {
  const inputs = [...walk([folder])];
  const stems = new Set(inputs.filter(({ file }) => !DOCUMENT_NAME.test(file)).map(stemOf));
  const files: string[] = [];
  for (const input of inputs) {
    const isImage = !DOCUMENT_NAME.test(input.file);
    if (isImage || (!stems.has(stemOf(input)) && (await holdsCapture(input, raw)))) files.push(input.file);
  }
  return files;
}

/** The images at and under `folder`, named from there. */
export async function folderImages(folder: string, raw?: RawFormat): Promise<SetImage[]> {
  const files = await captureFiles(folder, raw);
  const names = files.map((file) => relative(folder, file).replaceAll(sep, '/'));
  return fingersOf(names).map((finger, i) => {
    if (finger) return { name: names[i], finger, origin: folder };
    throw new RidgescoreError(
      'invalid-labels',
      `${files[i]}: expected a name like <finger>_<impression>.png, a folder for each finger, or a table of the fingers`,
    );
  });
}

/** The images of a labels.csv. If it gives none of them a mate, their folders may. */
export function withFolderFingers(images: readonly SetImage[]): readonly SetImage[] {
  if (new Set(images.map(({ finger }) => finger)).size < images.length) return images;
  const fingers = fingersOf(images.map(({ name }) => name.replaceAll('\\', '/')));
  return images.map((image, i) => ({ ...image, finger: fingers[i] ?? image.finger }));
}
