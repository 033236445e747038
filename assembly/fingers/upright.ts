// Turns a frame about its middle, with Catmull-Rom's cubic, which keeps ridges sharper than a straight line would.
import { frameStride } from '../image/frame';
import { sumF32 } from '../lanes';
import { alloc } from '../memory';
import { plus, scale, times } from '../ridge/vector';

/** The weights of the four pixels around a place that is `t` past the second. */
function weights(t: f32): v128 {
  const square = plus(scale(f32x4(-0.5, 1.5, -1.5, 0.5), t), f32x4(1, -2.5, 2, -0.5));
  return plus(scale(plus(scale(square, t), f32x4(-0.5, 0, 0.5, 0)), t), f32x4(0, 1, 0, 0));
}

function four(pixels: usize): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(v128.load8x8_u(pixels)));
}

/** Gives the address of `toHeight` rows of `toWidth` pixels. Those that fall off the frame are `grey`. */
export function turnFrame(
  frame: usize,
  width: i32,
  height: i32,
  toWidth: i32,
  toHeight: i32,
  cos: f32,
  sin: f32,
  grey: i32,
): usize {
  const stride = frameStride(width);
  const result = alloc(toWidth * toHeight);
  memory.fill(result, <u8>grey, toWidth * toHeight);
  for (let row = 0; row < toHeight; row++) {
    const y = <f32>row - <f32>(toHeight - 1) / 2;
    for (let column = 0; column < toWidth; column++) {
      const x = <f32>column - <f32>(toWidth - 1) / 2;
      const u = <f32>(width - 1) / 2 + x * cos - y * sin;
      const v = <f32>(height - 1) / 2 + x * sin + y * cos;
      if (u < 0 || v < 0 || u > <f32>(width - 1) || v > <f32>(height - 1)) continue;
      const first = frame + (<i32>v - 1) * stride + <i32>u - 1;
      const down = weights(v - floor(v));
      const upper = plus(
        scale(four(first), f32x4.extract_lane(down, 0)),
        scale(four(first + stride), f32x4.extract_lane(down, 1)),
      );
      const lower = plus(
        scale(four(first + 2 * stride), f32x4.extract_lane(down, 2)),
        scale(four(first + 3 * stride), f32x4.extract_lane(down, 3)),
      );
      const level = <i32>nearest(sumF32(times(plus(upper, lower), weights(u - floor(u)))));
      store<u8>(result + row * toWidth + column, min(255, max(0, level)));
    }
  }
  return result;
}
