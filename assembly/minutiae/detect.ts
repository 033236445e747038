// Candidate minutiae: the places where a thinned ridge ends or forks.
import { MINUTIA_BRANCHES, MINUTIA_BYTES } from '../layouts';
import { alloc } from '../memory';
import { exits, follow, neighbours } from './skeleton';
import { bitmapStride } from './thin';

/** Pixels of ridge that give a minutia its direction. */
const TRACE_STEPS: i32 = 14;

/** Takes one block for each candidate, so they lie in a row on the memory's stack, from top to bottom of the image. */
export function detect(skeleton: usize, columns: i32, rows: i32): void {
  const stride = bitmapStride(columns);
  const rowBits = 8 * stride;
  for (let word = 0; word < 8 * rows * stride; word += 8) {
    for (let bits = load<u64>(skeleton + word); bits; bits &= bits - 1) {
      const place = 8 * word + <i32>ctz(bits);
      let ways = exits(neighbours(skeleton, stride, place));
      const branches = popcnt(ways);
      if (branches != 1 && branches != 3) continue;
      const x = place % rowBits;
      const y = place / rowBits;
      // A fork's two branches outweigh its stem, so the sum points between them.
      let dx: f32 = 0;
      let dy: f32 = 0;
      for (; ways; ways &= ways - 1) {
        const end = follow(skeleton, stride, place, ctz(ways), TRACE_STEPS);
        const u = <f32>((end % rowBits) - x);
        const v = <f32>(end / rowBits - y);
        const reach = sqrt(u * u + v * v) + <f32>1e-6;
        dx += u / reach;
        dy += v / reach;
      }
      const reach = sqrt(dx * dx + dy * dy) + <f32>1e-6;
      const minutia = alloc(MINUTIA_BYTES);
      v128.store(minutia, f32x4(<f32>x, <f32>y, dx / reach, dy / reach));
      v128.store(minutia, f32x4(<f32>branches, 0, 0, 0), MINUTIA_BRANCHES);
    }
  }
}
