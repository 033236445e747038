// What is left of the pattern in the texture. Gamma and JPEG leave lines along the squares' edges, and the balance of the two
// colours changes over the finger. So around each tile, the texture is regressed on the pattern and on its square.
import { between, sumF32 } from '../lanes';
import { allocZeroed, mark, release } from '../memory';
import { FULL_COLOUR } from './pattern';

/** The pattern is clipped here, so that it is even inside a square and cannot follow the ridges. */
const CLIP: i32 = (3 * FULL_COLOUR) / 4;
/** A tile's side. The nine tiles of a fit then hold enough ridges to average them out. */
const TILE_SQUARES = 2;
/** Keeps the fit at 0 where the pattern hardly varies: a hundredth of its usual variance. */
const RIDGE: f32 = 0.01;

/** 1, p, p² and p⁴ for each byte of the pattern. */
function tabulateTerms(): usize {
  const table = allocZeroed(16 * 256);
  for (let byte = 0; byte < 256; byte++) {
    const p = <f32>min(CLIP, max(-CLIP, <i32>(<i8>byte))) / <f32>CLIP;
    v128.store(table + 16 * byte, f32x4(1, p, p * p, p * p * p * p));
  }
  return table;
}

/** The weights of the four terms, from the sums over a tile and the eight around it. */
function fitAround(tile: usize, rowBytes: i32): v128 {
  let terms = f32x4.splat(0);
  let products = f32x4.splat(0);
  for (let k = 0; k < 9; k++) {
    const at = tile + (k / 3 - 1) * rowBytes + 32 * ((k % 3) - 1);
    terms = f32x4.add(terms, v128.load(at));
    products = f32x4.add(products, v128.load(at, 16));
  }
  const share = f32x4.splat(1 / max<f32>(1, f32x4.extract_lane(terms, 0)));
  terms = f32x4.mul(terms, share);
  products = f32x4.mul(products, share);
  // The two colours are equally common, so p and p² are fitted each by itself.
  const power = f32x4.extract_lane(terms, 2);
  const mean = f32x4.extract_lane(products, 0);
  const odd = (f32x4.extract_lane(products, 1) - mean * f32x4.extract_lane(terms, 1)) / (power + RIDGE);
  const even =
    (f32x4.extract_lane(products, 2) - mean * power) / (f32x4.extract_lane(terms, 3) - power * power + RIDGE / 10);
  return f32x4(-even * power, odd, even, 0);
}

/** Adds to `tile` the `side` by `side` pixels from `texture` and `pattern` on, whose rows are `width` and `stride` apart. */
function addSquare(
  texture: usize,
  width: i32,
  pattern: usize,
  stride: i32,
  side: i32,
  table: usize,
  tile: usize,
): void {
  let terms = v128.load(tile);
  let products = v128.load(tile, 16);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const own = v128.load(table + 16 * <i32>load<u8>(pattern + y * stride + x));
      terms = f32x4.add(terms, own);
      products = f32x4.add(products, f32x4.mul(own, v128.load32_splat(texture + 4 * (y * width + x))));
    }
  }
  v128.store(tile, terms);
  v128.store(tile, products, 16);
}

/**
 * Works in place, on the box of `separateTexture`. Only whole squares are fitted to, so that the finger's outline is not
 * taken for an edge: `squares` holds the i32 x and y of `count` of them, each `square` pixels wide.
 */
export function removeTrace(
  texture: usize,
  pattern: usize,
  stride: i32,
  width: i32,
  height: i32,
  squares: usize,
  count: i32,
  square: i32,
): void {
  const position = mark();
  const table = tabulateTerms();
  const side = TILE_SQUARES * square;
  // A tile is two vectors: the sums of the terms, and of their products with the texture. Empty tiles lie all round.
  const rowBytes = 32 * (width / side + 4);
  const tiles = allocZeroed(rowBytes * (height / side + 4)) + rowBytes + 32;
  const fits = allocZeroed(rowBytes * (height / side + 2));
  for (let i = 0; i < count; i++) {
    const x = load<i32>(squares + 8 * i) - square / 2;
    const y = load<i32>(squares + 8 * i, 4) - square / 2;
    if (x < 0 || y < 0 || x + square > width || y + square > height) continue;
    // The tiles are centred on the multiples of their side.
    const tile = tiles + ((y + (square + side) / 2) / side) * rowBytes + 32 * ((x + (square + side) / 2) / side);
    addSquare(texture + 4 * (y * width + x), width, pattern + y * stride + x, stride, square, table, tile);
  }
  for (let row = 0; row < height / side + 2; row++) {
    for (let at = row * rowBytes; at < (row + 1) * rowBytes - 64; at += 32)
      v128.store(fits + at, fitAround(tiles + at, rowBytes));
  }
  const step = f32x4.splat(1 / <f32>side);
  for (let y = 0; y < height; y++) {
    const down = f32x4.mul(f32x4.convert_i32x4_s(i32x4.splat(y % side)), step);
    for (let x = 0, fit = fits + (y / side) * rowBytes; x < width; fit += 32) {
      let weights = between(v128.load(fit), v128.load(fit + rowBytes), down);
      const change = f32x4.mul(
        f32x4.sub(between(v128.load(fit, 32), v128.load(fit + rowBytes, 32), down), weights),
        step,
      );
      for (const end = min(x + side, width); x < end; x++, weights = f32x4.add(weights, change)) {
        const at = texture + 4 * (y * width + x);
        const own = v128.load(table + 16 * <i32>load<u8>(pattern + y * stride + x));
        store<f32>(at, load<f32>(at) - sumF32(f32x4.mul(own, weights)));
      }
    }
  }
  release(position);
}
