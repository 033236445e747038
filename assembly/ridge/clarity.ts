// What the ridges look like in each cell, and how far a minutia found there can be trusted.
// Reads: Magnitude, Energy, Cube, Bend, BendEnergy, Amplitude, Level, Firm, Foreground, Purity, Minutiae, Breaks,
//   Blotches, Patches.
// Writes: FirmMinutiae, CalmMinutiae, Traceable, Clear, Pristine, Narrowness, Squareness, Skew, Evenness.
import { extent, multiply, read, smooth, write } from './grid';
import { Plane } from './plane';
import {
  CALM_FROM,
  CALM_TO,
  CLEAR_FROM,
  CLEAR_TO,
  PRISTINE_FROM,
  PRISTINE_TO,
  TRACEABLE_FROM,
  TRACEABLE_TO,
} from './ramps';
import { polarity } from './shading';
import { all, clamp, minus, plus, ramp, ratio, scale, squared, times } from './vector';

export function judgeClarity(): void {
  multiply(Plane.Purity, Plane.Foreground, Plane.ScratchA);
  smooth(Plane.ScratchA, Plane.ScratchA, 1);
  let i = 0;
  do {
    const foreground = read(Plane.Foreground, i);
    const purity = read(Plane.ScratchA, i);
    write(Plane.Traceable, i, times(foreground, ramp(purity, TRACEABLE_FROM, TRACEABLE_TO)));
    write(
      Plane.Clear,
      i,
      times(foreground, ramp(minus(purity, scale(read(Plane.Breaks, i), 2)), CLEAR_FROM, CLEAR_TO)),
    );
    write(Plane.Pristine, i, times(foreground, ramp(purity, PRISTINE_FROM, PRISTINE_TO)));
    i += 16;
  } while (i < extent);
  i = 0;
  do {
    const energy = read(Plane.Energy, i);
    const amplitude = read(Plane.Amplitude, i);
    write(Plane.Narrowness, i, ratio(squared(read(Plane.Bend, i)), times(energy, read(Plane.BendEnergy, i)), 0.1));
    write(Plane.Squareness, i, ratio(squared(read(Plane.Magnitude, i)), energy, 0.1));
    write(Plane.Skew, i, ratio(scale(read(Plane.Cube, i), polarity), times(amplitude, squared(amplitude)), 0.1));
    write(Plane.Evenness, i, clamp(read(Plane.Level, i), 0, 1));
    i += 16;
  } while (i < extent);
  i = 0;
  do {
    const perLevel = ratio(all(1), read(Plane.Level, i), 0.01);
    const blotches = times(read(Plane.Blotches, i), perLevel);
    // Where a ghost print meets the finger, the ridges end in a step, and their ends are no minutiae.
    const calm = ramp(plus(times(read(Plane.Patches, i), perLevel), scale(blotches, 0.5)), CALM_FROM, CALM_TO);
    write(Plane.CalmMinutiae, i, times(read(Plane.Minutiae, i), calm));
    write(Plane.FirmMinutiae, i, times(read(Plane.Minutiae, i), read(Plane.Firm, i)));
    i += 16;
  } while (i < extent);
}
