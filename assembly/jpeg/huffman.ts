// A block's band of frequencies in a scan with Huffman codes (ITU-T T.81, F.2.2 and G.2).
import { coefficient, first, last, lowBit, refines } from './band';
import { markDamaged, readBits, readCoefficient, readSymbol } from './reader';

/** With a size of 0, this run means 16 zeros, and any other that the band ends. */
const LONGEST_RUN = 15;

/** The blocks still to come whose bands hold nothing new. */
let emptyBands = 0;

export function restartHuffman(): void {
  emptyBands = 0;
}

function readBand(block: usize, codes: usize): void {
  if (emptyBands) {
    emptyBands--;
    return;
  }
  for (let k = max(1, first); k <= last; k++) {
    const read = inline.always(readCoefficient(codes));
    const run = (read >> 4) & 15;
    k += run;
    if (read & 15) {
      if (k > last) markDamaged();
      else store<i16>(coefficient(block, k), (read >> 8) << lowBit);
    } else if (run != LONGEST_RUN) {
      if (first) emptyBands = (1 << run) + readBits(run) - 1;
      return;
    }
  }
}

/** Gives a bit to each coefficient from `k` on that has some, until `zeros` zeros are passed. Returns the next zero. */
function refineUpTo(block: usize, k: i32, zeros: i32): i32 {
  for (; k <= last; k++) {
    const at = coefficient(block, k);
    const value = <i32>load<i16>(at);
    if (value) store<i16>(at, value + ((((value >> 31) | 1) * inline.always(readBits(1))) << lowBit));
    else if (zeros-- == 0) break;
  }
  return k;
}

function refineBand(block: usize, codes: usize): void {
  let k = first;
  for (; !emptyBands && k <= last; k++) {
    const symbol = inline.always(readSymbol(codes));
    const run = symbol >> 4;
    const size = symbol & 15;
    if (!size && run != LONGEST_RUN) {
      emptyBands = (1 << run) + readBits(run);
      break;
    }
    const sign = size ? 2 * inline.always(readBits(1)) - 1 : 0;
    k = inline.always(refineUpTo(block, k, run));
    if (size > 1 || (size && k > last)) markDamaged();
    else if (size) store<i16>(coefficient(block, k), sign << lowBit);
  }
  if (!emptyBands) return;
  refineUpTo(block, k, 64);
  emptyBands--;
}

export function readHuffmanBand(block: usize, codes: usize): void {
  if (refines) refineBand(block, codes);
  else readBand(block, codes);
}
