// One scan of a lossless JPEG file (ITU-T T.81, annex H), to 16-bit samples.
import { JPEG_COMPONENT_BYTES, JPEG_DC_CODES, JPEG_STRIDE } from '../layouts';
import { isSound, openInterval, openScan, readDifference } from './reader';

const LEFT = 1;
const ABOVE = 2;

/** Table H.1, for the sample at `at`. It reads only the neighbours that the predictor uses. */
function predict(predictor: i32, at: usize, step: i32, stride: i32): i32 {
  if (predictor == LEFT) return load<u16>(at - step);
  const above = <i32>load<u16>(at - stride);
  if (predictor == ABOVE) return above;
  const left = <i32>load<u16>(at - step);
  const corner = <i32>load<u16>(at - stride - step);
  if (predictor == 3) return corner;
  if (predictor == 4) return left + above - corner;
  if (predictor == 5) return left + ((above - corner) >> 1);
  if (predictor == 6) return above + ((left - corner) >> 1);
  return (left + above) >> 1;
}

/** A component's samples have `bits` bits and lie `step` bytes apart. It restarts each `interval` rows. False for damage. */
export function decodeLosslessScan(
  data: usize,
  length: i32,
  components: usize,
  count: i32,
  width: i32,
  height: i32,
  interval: i32,
  predictor: i32,
  bits: i32,
  step: i32,
): bool {
  const end = components + count * JPEG_COMPONENT_BYTES;
  openScan(data, length);
  for (let y = 0; y < height; y++) {
    const isFirst = y % interval == 0;
    if (isFirst && !openInterval(y / interval)) return false;
    for (let x = 0; x < width; x++) {
      for (let component = components; component < end; component += JPEG_COMPONENT_BYTES) {
        const stride = load<i32>(component, JPEG_STRIDE);
        const at = load<usize>(component) + y * stride + x * step;
        const guess =
          isFirst && !x
            ? 1 << (bits - 1)
            : inline.always(predict(isFirst ? LEFT : x ? predictor : ABOVE, at, step, stride));
        store<u16>(at, guess + inline.always(readDifference(load<usize>(component, JPEG_DC_CODES))));
      }
      if (!isSound()) return false;
    }
  }
  return true;
}
