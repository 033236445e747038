import { createReadStream, existsSync } from 'node:fs';
import { type Input, STDIN, walk } from '../../files/inputs.ts';
import { causeOf, UsageError } from '../exit.ts';

/** No system allows a longer path, so a longer line means that the file is no list. */
const MAX_PATH_LENGTH = 32_767;

/** `find -print0` ends names with NUL, which lets them hold line breaks. */
async function* names(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8');
  let separator: RegExp | string = /\r\n?|\n/;
  let rest = '';
  for await (const chunk of chunks) {
    const text = rest + decoder.decode(chunk, { stream: true });
    if (text.startsWith('\ufffd\ufffd') && text.includes('\0')) throw new Error('expected UTF-8 text, but got UTF-16');
    if (text.includes('\0')) separator = '\0';
    const parts = text.split(separator);
    rest = parts.pop() ?? '';
    if (rest.length > MAX_PATH_LENGTH) throw new Error('expected one name a line, but a line has no end');
    yield* parts;
  }
  yield rest;
}

/** A line without the spaces that editors leave and the quotes that Windows' "Copy as path" adds, unless a file has them. */
function pathOf(line: string): string {
  const bare = line.trim().replace(/^"(.+)"$/, '$1');
  const path = bare !== line && !existsSync(line) && existsSync(bare) ? bare : line;
  return path === STDIN ? `./${path}` : path;
}

/** The inputs at `paths`, then those that the file `list` names, as its lines arrive. */
export async function* walkWithList(paths: string[], list: string): AsyncGenerator<Input> {
  yield* walk(paths);
  try {
    for await (const name of names(list === STDIN ? process.stdin : createReadStream(list))) {
      if (name.trim()) yield* walk([pathOf(name)]);
    }
  } catch (error) {
    throw new UsageError(`cannot read the list ${list}: ${causeOf(error)}`);
  }
}
