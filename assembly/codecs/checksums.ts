// The checksums of PNG's chunks and of zlib's streams (RFC 1950).

const CRC_POLYNOMIAL: u32 = 0xedb88320;
/** Eight tables of 256 u32. Table k holds the remainder of a byte that k zero bytes follow. */
const CRC_TABLES = memory.data(8 * 1024, 4);
const ADLER_MODULUS: u64 = 65521;
/** In bytes. Sums over so many stay within 64 bits. */
const ADLER_RUN: usize = 1 << 20;

function fillCrcTables(): void {
  for (let byte = 0; byte < 256; byte++) {
    let crc = <u32>byte;
    for (let bit = 0; bit < 64; bit++) {
      crc = (crc >> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
      store<u32>(CRC_TABLES + 1024 * (bit >> 3) + 4 * byte, crc);
    }
  }
}

/** The remainder of four bytes, the last of which has its table at `tables`. */
function crcOfWord(word: u32, tables: usize): u32 {
  const first = load<u32>(tables + 4 * (word & 0xff), 3072) ^ load<u32>(tables + 4 * ((word >> 8) & 0xff), 2048);
  return first ^ load<u32>(tables + 4 * ((word >> 16) & 0xff), 1024) ^ load<u32>(tables + 4 * (word >> 24));
}

export function crc32(at: usize, length: i32): i32 {
  if (!load<u32>(CRC_TABLES, 4)) fillCrcTables();
  const end = at + length;
  let crc: u32 = ~0;
  for (; at + 8 <= end; at += 8) {
    const later = inline.always(crcOfWord(load<u32>(at, 4), CRC_TABLES));
    crc = later ^ inline.always(crcOfWord(crc ^ load<u32>(at), CRC_TABLES + 4096));
  }
  for (; at < end; at++) crc = (crc >> 8) ^ load<u32>(CRC_TABLES + 4 * ((crc ^ load<u8>(at)) & 0xff));
  return ~crc;
}

export function adler32(at: usize, end: usize): u32 {
  let sum: u64 = 1;
  let sums: u64 = 0;
  while (at < end) {
    for (const stop = min(end, at + ADLER_RUN); at < stop; at++) {
      sum += load<u8>(at);
      sums += sum;
    }
    sum %= ADLER_MODULUS;
    sums %= ADLER_MODULUS;
  }
  return <u32>((sums << 16) | sum);
}
