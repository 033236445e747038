// Four plane vectors at a time, with their x in one v128 and their y in another.

export function dot(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return f32x4.add(f32x4.mul(ax, bx), f32x4.mul(ay, by));
}

export function cross(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return f32x4.sub(f32x4.mul(ax, by), f32x4.mul(ay, bx));
}

export function squared(x: v128, y: v128): v128 {
  return dot(x, y, x, y);
}

/** `a - b`, or 0 where that is negative. */
export function excess(a: v128, b: v128): v128 {
  return f32x4.pmax(f32x4.sub(a, b), f32x4.splat(0));
}

/** 1 for a cosine of 1, falling to 0 at `least`. */
export function agreement(cosine: v128, least: f32): v128 {
  return f32x4.mul(excess(cosine, f32x4.splat(least)), f32x4.splat(1 / (1 - least)));
}

export function largest(v: v128): f32 {
  const halves = f32x4.pmax(v, v128.shuffle<f32>(v, v, 2, 3, 0, 1));
  return max(f32x4.extract_lane(halves, 0), f32x4.extract_lane(halves, 1));
}

/** The bytes of `count` f32, in whole vectors. */
export function vectorBytes(count: i32): i32 {
  return (4 * count + 15) & ~15;
}

/** The byte offset of the first of the largest among the f32 at `values`, which fill whole vectors. */
export function placeOfLargest(values: usize, bytes: i32): i32 {
  let most = v128.load(values);
  for (let at = 16; at < bytes; at += 16) most = f32x4.pmax(most, v128.load(values + at));
  most = f32x4.splat(largest(most));
  for (let at = 0; at < bytes; at += 16) {
    const lanes = i32x4.bitmask(f32x4.eq(most, v128.load(values + at)));
    if (lanes) return at + 4 * ctz(lanes);
  }
  return 0;
}
