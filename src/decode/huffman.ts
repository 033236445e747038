// What WSQ took over from JPEG: the form of its Huffman tables and of its coded data.
import type { Cursor } from './cursor.ts';
import { damaged, unfinished } from './faults.ts';

/** Sets each of a segment's tables at its id: the number of codes of each length from 1 to 16, then their symbols. */
export function readHuffmanTables(segment: Cursor, tables: Uint8Array[], what: string): void {
  while (segment.left > 0) {
    const id = segment.uint(1);
    const start = segment.at;
    const counts = segment.take(16);
    // A code of all ones is forbidden, but NIST's own files have some, so a full tree is let through.
    if (counts.reduce((share, count, index) => share + count / (2 << index), 0) > 1) {
      throw damaged(what, 'a Huffman table has more codes than its lengths allow');
    }
    segment.skip(counts.reduce((sum, count) => sum + count, 0));
    tables[id] = segment.bytes.subarray(start, segment.at);
  }
}

/** The entropy-coded data, up to the next marker that is not one of the eight from `firstRestart` on. */
export function takeCodedData(file: Cursor, firstRestart: number): Uint8Array {
  const { bytes } = file;
  const goesOn = (next: number): boolean => next === 0 || next === 0xff || (next & ~7) === firstRestart;
  let at = bytes.indexOf(0xff, file.at);
  while (at >= 0 && goesOn(bytes[at + 1])) at = bytes.indexOf(0xff, at + 1);
  if (at < 0 || at + 1 === bytes.length) throw unfinished(file.what, bytes.length);
  return file.take(at - file.at);
}
