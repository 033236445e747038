// Each point's place on the unrolled finger: its arc around its ring, and its ring's distance along the finger.
import { between } from '../lanes';

/** atan2 to 1e-5 radians (Abramowitz and Stegun 4.4.49): far smaller in the binary than Mathf.atan2. */
function angleOf(y: f32, x: f32): f32 {
  const steep = abs(y) > abs(x);
  const t = steep ? abs(x / y) : abs(y / x);
  const tt = t * t;
  const flat: f32 = t * (0.999866 + tt * (-0.3302995 + tt * (0.180141 + tt * (-0.085133 + tt * 0.0208351))));
  const acute = steep ? Mathf.PI / 2 - flat : flat;
  return copysign(x < 0 ? Mathf.PI - acute : acute, y);
}

/**
 * Writes two f32 for each point: across and along. Across is NaN for a point further than `tolerance` from its ring.
 * `pose` is four vectors: an origin, and the columns of the matrix that takes a point to (side, front, ring number).
 * A ring is two vectors: (centre's side, centre's front, radius, angle of the midline) and (distance along, 0, 0, 0).
 */
export function unrollPoints(
  points: usize,
  count: i32,
  pose: usize,
  rings: usize,
  ringCount: i32,
  tolerance: f32,
  places: usize,
): void {
  for (let i = 0; i < count; i++) {
    const point = f32x4.sub(v128.load(points + 12 * i), v128.load(pose));
    const local = f32x4.add(
      f32x4.mul(v128.shuffle<f32>(point, point, 0, 0, 0, 0), v128.load(pose, 16)),
      f32x4.add(
        f32x4.mul(v128.shuffle<f32>(point, point, 1, 1, 1, 1), v128.load(pose, 32)),
        f32x4.mul(v128.shuffle<f32>(point, point, 2, 2, 2, 2), v128.load(pose, 48)),
      ),
    );
    const place = places + 8 * i;
    store<f32>(place, NaN);
    const number = f32x4.extract_lane(local, 2);
    if (!(number >= 0 && number < <f32>(ringCount - 1))) continue;
    const at = rings + 32 * <i32>number;
    const share = f32x4.splat(number - floor(number));
    const ring = between(v128.load(at), v128.load(at, 32), share);
    const offset = f32x4.sub(local, ring);
    const side = f32x4.extract_lane(offset, 0);
    const front = f32x4.extract_lane(offset, 1);
    const radius = f32x4.extract_lane(ring, 2);
    if (!(abs(sqrt(side * side + front * front) - radius) <= tolerance)) continue;
    store<f32>(place, radius * (angleOf(side, front) - f32x4.extract_lane(ring, 3)));
    store<f32>(place, f32x4.extract_lane(between(v128.load(at, 16), v128.load(at, 48), share), 0), 4);
  }
}
