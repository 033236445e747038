// Two fingers that are pressed together still leave a faint line between them, and a notch at each end of it.
// Reads: the plane that it is given.
import { at, columns, pitch, rows } from '../ridge/grid';
import { Plane } from '../ridge/plane';

/** The lines cross the way between two places at every twentieth of it, but for the fifth at either end. */
const STOPS = 20;
const END_STOPS = 4;
/** Fingers seldom lie level, so each line is also tried leaning by this slope, 19 degrees, either way. */
const LEAN: f32 = 0.35;
/** The samples of a line on each side of its middle, which are about 1 mm apart on a finger. */
const SAMPLES: i32 = 8;

/**
 * The least mean of a plane along a line across the way from (`x`, `y`) to (`x + dx`, `y + dy`). A line reaches `reach`
 * times that way's length to each side.
 */
export function faintestLine(plane: Plane, x: f32, y: f32, dx: f32, dy: f32, reach: f32): f32 {
  let least: f32 = Infinity;
  for (let stop = END_STOPS; stop <= STOPS - END_STOPS; stop++) {
    for (let lean = -LEAN; lean <= LEAN; lean += LEAN) {
      let sum: f32 = 0;
      for (let k = -SAMPLES; k <= SAMPLES; k++) {
        const across = (reach / <f32>SAMPLES) * <f32>k;
        const along = <f32>stop / <f32>STOPS + lean * across;
        const column = <i32>nearest(x + along * dx - across * dy);
        const row = <i32>nearest(y + along * dy + across * dx);
        if (<u32>column < <u32>columns && <u32>row < <u32>rows) sum += load<f32>(at(plane) + row * pitch + 4 * column);
      }
      least = min(least, sum);
    }
  }
  return least / (2 * <f32>SAMPLES + 1);
}
