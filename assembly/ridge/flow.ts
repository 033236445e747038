// The ridges' smoothed direction and spacing, as a wave vector for each cell.
// Reads: Energy, Bend, GradientCos, GradientSin, NearGradient, Coherence, Contact.
// Writes: FlowCos, FlowSin, WaveX, WaveY, Frequency.
import { extent, read, smooth, write } from './grid';
import { Plane } from './plane';
import { all, clamp, flipped, length, minus, plus, ratio, scale, times } from './vector';

/** Cycles per cell at ridge periods of 20 and 5.5 pixels: the range that the half-resolution band can show. */
const MIN_FREQUENCY: f32 = 0.4;
const MAX_FREQUENCY: f32 = 1.45;

/** A wave of k radians a pixel has bend / energy = 2 - 2 cos k. This is the series for k, in cycles per cell. */
function frequencyOf(bend: v128): v128 {
  const series = plus(all(1), times(bend, plus(all(1.0 / 24), scale(bend, 0.007))));
  return clamp(scale(times(f32x4.sqrt(clamp(bend, 0, 4)), series), 2 / Mathf.PI), MIN_FREQUENCY, MAX_FREQUENCY);
}

export function traceFlow(): void {
  let i = 0;
  do {
    const weight = ratio(read(Plane.Contact, i), read(Plane.NearGradient, i), 0.1);
    write(Plane.FlowCos, i, times(weight, read(Plane.GradientCos, i)));
    write(Plane.FlowSin, i, times(weight, read(Plane.GradientSin, i)));
    const trusted = times(weight, read(Plane.Coherence, i));
    write(Plane.ScratchA, i, times(trusted, read(Plane.Bend, i)));
    write(Plane.ScratchB, i, times(trusted, read(Plane.Energy, i)));
    i += 16;
  } while (i < extent);
  smooth(Plane.FlowCos, Plane.FlowCos, 1);
  smooth(Plane.FlowSin, Plane.FlowSin, 1);
  smooth(Plane.ScratchA, Plane.ScratchA, 2);
  smooth(Plane.ScratchB, Plane.ScratchB, 2);
  i = 0;
  do {
    const unit = ratio(all(1), length(read(Plane.FlowCos, i), read(Plane.FlowSin, i)), 1e-6);
    const cos = clamp(times(read(Plane.FlowCos, i), unit), -1, 1);
    const sin = times(read(Plane.FlowSin, i), unit);
    const frequency = frequencyOf(ratio(read(Plane.ScratchA, i), read(Plane.ScratchB, i), 1e-6));
    write(Plane.FlowCos, i, cos);
    write(Plane.FlowSin, i, sin);
    write(Plane.Frequency, i, frequency);
    const half = scale(cos, 0.5);
    write(Plane.WaveX, i, times(frequency, f32x4.sqrt(plus(all(0.5), half))));
    write(Plane.WaveY, i, flipped(times(frequency, f32x4.sqrt(minus(all(0.5), half))), sin));
    i += 16;
  } while (i < extent);
}
