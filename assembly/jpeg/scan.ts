// One scan of a JPEG file with the DCT, sequential or progressive, to the blocks of its components.
import {
  JPEG_AC_CODES,
  JPEG_ACROSS,
  JPEG_BLOCK_BYTES,
  JPEG_COMPONENT_BYTES,
  JPEG_DC_CODES,
  JPEG_DC_CONTEXT,
  JPEG_DOWN,
  JPEG_PREDICTION,
  JPEG_STRIDE,
} from '../layouts';
import { forgetContexts, readArithmeticBand, readArithmeticDifference } from './arithmetic';
import { first, last, lowBit, refines, setBand } from './band';
import { decide, EVEN_ODDS, restartDecisions } from './decisions';
import { readHuffmanBand, restartHuffman } from './huffman';
import { isSound, openInterval, openScan, readBits, readDifference } from './reader';

function restart(components: usize, end: usize, arithmetic: bool): void {
  for (let component = components; component < end; component += JPEG_COMPONENT_BYTES) {
    store<i32>(component, 0, JPEG_PREDICTION);
    store<i32>(component, 0, JPEG_DC_CONTEXT);
    if (!arithmetic) continue;
    forgetContexts(load<usize>(component, JPEG_DC_CODES));
    forgetContexts(load<usize>(component, JPEG_AC_CODES));
  }
  if (arithmetic) restartDecisions();
  else restartHuffman();
}

function readBlock(block: usize, component: usize, arithmetic: bool): void {
  if (!first && refines) {
    const bit = arithmetic ? decide(EVEN_ODDS) : readBits(1);
    store<i16>(block, <i32>load<i16>(block) | (bit << lowBit));
  } else if (!first) {
    const codes = load<usize>(component, JPEG_DC_CODES);
    const mean =
      load<i32>(component, JPEG_PREDICTION) +
      (arithmetic ? readArithmeticDifference(component) : readDifference(codes));
    store<i32>(component, mean, JPEG_PREDICTION);
    store<i16>(block, mean << lowBit);
  }
  if (!last) return;
  if (arithmetic) readArithmeticBand(block, load<usize>(component, JPEG_AC_CODES));
  else readHuffmanBand(block, load<usize>(component, JPEG_AC_CODES));
}

/** The component's blocks in the unit at (x, y). */
function readUnit(component: usize, x: i32, y: i32, arithmetic: bool): bool {
  const across = load<i32>(component, JPEG_ACROSS);
  const down = load<i32>(component, JPEG_DOWN);
  for (let row = y * down; row < (y + 1) * down; row++) {
    const blocks = load<usize>(component) + row * load<i32>(component, JPEG_STRIDE);
    for (let column = x * across; column < (x + 1) * across; column++) {
      readBlock(blocks + column * JPEG_BLOCK_BYTES, component, arithmetic);
      if (!isSound()) return false;
    }
  }
  return true;
}

/** Reads `across` by `down` units, with a restart after each `interval` of them. False for damage. */
export function decodeScan(
  data: usize,
  length: i32,
  components: usize,
  count: i32,
  across: i32,
  down: i32,
  interval: i32,
  from: i32,
  to: i32,
  bit: i32,
  refining: bool,
  arithmetic: bool,
): bool {
  const end = components + count * JPEG_COMPONENT_BYTES;
  openScan(data, length);
  setBand(from, to, bit, refining);
  for (let y = 0, left = 0, intervals = 0; y < down; y++) {
    for (let x = 0; x < across; x++, left--) {
      if (!left) {
        if (!openInterval(intervals++)) return false;
        restart(components, end, arithmetic);
        left = interval;
      }
      for (let component = components; component < end; component += JPEG_COMPONENT_BYTES) {
        if (!readUnit(component, x, y, arithmetic)) return false;
      }
    }
  }
  return true;
}
