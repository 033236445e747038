// One block's share of a scan with arithmetic coding (ITU-T T.81, F.2.4 and G.2).
// A component's codes are then a table's conditioning byte, followed by its contexts as tables F.4 and F.5 order them.
import { JPEG_CONTEXTS, JPEG_DC_CODES, JPEG_DC_CONTEXT } from '../layouts';
import { coefficient, first, last, lowBit, refines } from './band';
import { decide, EVEN_ODDS } from './decisions';
import { markDamaged } from './reader';

/** The contexts of a magnitude's size: of a DC difference, and of a low or a high frequency. */
const DC_SIZES = 20;
const LOW_SIZES = 189;
const HIGH_SIZES = 217;
/** From the context that ends a size to that of the magnitude's bits. */
const TO_BITS = 14;

export function forgetContexts(codes: usize): void {
  memory.fill(codes + 1, 0, JPEG_CONTEXTS);
}

/** A magnitude less one, whose highest bit is `least` or more. */
function readMagnitude(sizes: usize, least: i32): i32 {
  let highest = least;
  for (; decide(sizes); sizes++) {
    highest <<= 1;
    if (highest < 0x8000) continue;
    markDamaged();
    return 0;
  }
  let magnitude = highest;
  for (let bit = highest >> 1; bit; bit >>= 1) magnitude |= bit * decide(sizes + TO_BITS);
  return magnitude;
}

export function readArithmeticDifference(component: usize): i32 {
  const codes = load<usize>(component, JPEG_DC_CODES);
  const context = codes + 1 + load<i32>(component, JPEG_DC_CONTEXT);
  store<i32>(component, 0, JPEG_DC_CONTEXT);
  if (!decide(context)) return 0;
  const negative = decide(context + 1);
  const magnitude = 1 + (decide(context + 2 + negative) ? readMagnitude(codes + 1 + DC_SIZES, 1) : 0);
  // The next difference's contexts go by this one: next to nothing, small or large, and its sign.
  const bounds = <i32>load<u8>(codes);
  if (magnitude > (1 << (bounds & 15)) >> 1) {
    store<i32>(component, (magnitude > 1 << (bounds >> 4) ? 12 : 4) + 4 * negative, JPEG_DC_CONTEXT);
  }
  return negative ? -magnitude : magnitude;
}

/** Each frequency has three contexts: for the band's end, for a zero, and for a small magnitude or a further bit. */
export function readArithmeticBand(block: usize, codes: usize): void {
  let known = refines ? last : 0;
  while (known && !load<i16>(coefficient(block, known))) known--;
  for (let k = max(1, first), afterZero = false; k <= last; k++) {
    const context = codes + 1 + 3 * (k - 1);
    if (k > known && !afterZero && decide(context)) return;
    const at = coefficient(block, k);
    const value = refines ? <i32>load<i16>(at) : 0;
    afterZero = !value && !decide(context + 1);
    if (value) store<i16>(at, value + ((((value >> 31) | 1) * decide(context + 2)) << lowBit));
    else if (!afterZero) {
      const sign = 1 - 2 * decide(EVEN_ODDS);
      const sizes = codes + 1 + (k <= <i32>load<u8>(codes) ? LOW_SIZES : HIGH_SIZES);
      const more = refines || !decide(context + 2) ? 0 : decide(context + 2) ? readMagnitude(sizes, 2) : 1;
      store<i16>(at, (sign * (1 + more)) << lowBit);
    } else if (k == last) markDamaged();
  }
}
