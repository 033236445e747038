import { crc32 } from 'node:zlib';

/** A print that a command made says so with these words in its header. An output replaces no other print. */
export const OWN_MARK = 'made by ridgescore';

/** The signature and IHDR, which every other chunk must follow. */
const PNG_HEADER_BYTES = 33;

/** `png` with the mark in a tEXt chunk. */
export function markedPng(png: Uint8Array): Uint8Array {
  const body = Buffer.from(`tEXtComment\0${OWN_MARK}`);
  const [length, check] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(body.length - 'tEXt'.length);
  check.writeUInt32BE(crc32(body));
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), length, body, check, png.subarray(PNG_HEADER_BYTES)]);
}
