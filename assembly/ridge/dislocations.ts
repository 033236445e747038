// A minutia is a spiral in the ridges' phase: around it the phase gains or loses one whole cycle.
// So four neighbouring cells find one with no binarising or thinning.
// Reads: Contact, WaveX, WaveY, Phase, Frequency.
// Writes: SlipX, SlipY, Frequency, Minutiae, Breaks.
import { blur, extent, pitch, read, write } from './grid';
import { Plane } from './plane';
import { all, flipped, length, minus, plus, ratio, scale, times } from './vector';

/** Negative where the wave vector `step` bytes on points the other way, so that its phase runs backwards. */
function heading(i: i32, step: i32): v128 {
  return plus(
    times(read(Plane.WaveX, i), read(Plane.WaveX, i + step)),
    times(read(Plane.WaveY, i), read(Plane.WaveY, i + step)),
  );
}

function measureSlip(wave: Plane, step: i32, to: Plane): void {
  let i = 0;
  do {
    const halfwayFromHere = plus(read(Plane.Phase, i), scale(read(wave, i), 0.5));
    const halfwayFromNext = minus(read(Plane.Phase, i + step), scale(read(wave, i + step), 0.5));
    const slip = minus(flipped(halfwayFromNext, heading(i, step)), halfwayFromHere);
    write(to, i, minus(slip, f32x4.nearest(slip)));
    i += 16;
  } while (i < extent);
}

export function findDislocations(): void {
  measureSlip(Plane.WaveX, 4, Plane.SlipX);
  measureSlip(Plane.WaveY, pitch, Plane.SlipY);
  let i = 0;
  do {
    const slipX = read(Plane.SlipX, i);
    const slipY = read(Plane.SlipY, i);
    const rightSide = flipped(read(Plane.SlipY, i + 4), heading(i, 4));
    const bottomSide = flipped(read(Plane.SlipX, i + pitch), heading(i, pitch));
    const touched = times(
      times(read(Plane.Contact, i), read(Plane.Contact, i + 4)),
      times(read(Plane.Contact, i + pitch), read(Plane.Contact, i + pitch + 4)),
    );
    const cycles = v128.and(
      f32x4.gt(touched, all(0)),
      f32x4.nearest(minus(plus(slipX, rightSide), plus(bottomSide, slipY))),
    );
    const period = ratio(all(1), read(Plane.Frequency, i), 0);
    const normalX = times(read(Plane.WaveX, i), period);
    const normalY = times(read(Plane.WaveY, i), period);
    // The Burgers vector does not depend on which way the wave vector points, and those of a break's two ends cancel.
    write(Plane.ScratchA, i, times(cycles, normalX));
    write(Plane.ScratchB, i, times(cycles, normalY));
    write(Plane.ScratchC, i, f32x4.abs(cycles));
    write(Plane.Frequency, i, plus(read(Plane.Frequency, i), plus(times(slipX, normalX), times(slipY, normalY))));
    i += 16;
  } while (i < extent);
  blur(Plane.ScratchC, Plane.Breaks, 1);
  blur(Plane.ScratchB, Plane.ScratchC, 1);
  blur(Plane.ScratchA, Plane.ScratchB, 1);
  i = 0;
  do {
    const alone = length(read(Plane.ScratchB, i), read(Plane.ScratchC, i));
    write(Plane.Minutiae, i, alone);
    write(Plane.Breaks, i, minus(read(Plane.Breaks, i), alone));
    i += 16;
  } while (i < extent);
}
