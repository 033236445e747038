// A finger that is smeared until no ridge is left is only a stain, which the mask does not know from any other.
// Reads: Inside, Grey. Changes: Pad.
import { extent, read, write } from '../ridge/grid';
import { Plane } from '../ridge/plane';
import { ramp, times } from '../ridge/vector';

/** Adds to the pad all that is nearer to `stain` than to `platen`, in greys. */
export function addStains(platen: f32, stain: f32): void {
  for (let i = 0; i < extent; i += 16) {
    const stained = times(read(Plane.Inside, i), ramp(read(Plane.Grey, i), platen, stain));
    write(Plane.Pad, i, f32x4.pmax(read(Plane.Pad, i), stained));
  }
}
