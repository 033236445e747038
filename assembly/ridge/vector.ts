// Short names for arithmetic on four f32 lanes, so that a formula fits a line.

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

export function plus(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function minus(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function times(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function scale(a: v128, factor: f32): v128 {
  return f32x4.mul(a, all(factor));
}

/** a / (b + floor): the floor keeps a blank cell from dividing by zero. */
export function ratio(a: v128, b: v128, floor: f32): v128 {
  return f32x4.div(a, f32x4.add(b, all(floor)));
}

export function squared(a: v128): v128 {
  return f32x4.mul(a, a);
}

export function length(x: v128, y: v128): v128 {
  return f32x4.sqrt(plus(squared(x), squared(y)));
}

export function clamp(a: v128, low: f32, high: f32): v128 {
  return f32x4.pmin(all(high), f32x4.pmax(all(low), a));
}

/** 0 at `from` and 1 at `to`, straight between. Soft thresholds keep a shift of a pixel from flipping a cell. */
export function ramp(a: v128, from: f64, to: f64): v128 {
  return clamp(scale(minus(a, all(<f32>from)), <f32>(1 / (to - from))), 0, 1);
}

/** `a`, negated in the lanes where `sign` is negative. */
export function flipped(a: v128, sign: v128): v128 {
  return v128.xor(a, v128.and(sign, i32x4.splat(i32.MIN_VALUE)));
}
