// Where the masked print has ridges. Every threshold is relative to the print's own contrast, so that it suits any sensor.
// Reads: Grey, Energy, GradientCos, GradientSin, Gradient, Mask, Pad.
// Writes: NearGradient, Coherence, Amplitude, Slope, Edge, Level, Firm, Contact, Foreground, Surround, Interior.
import { sumF32 } from '../lanes';
import { findEdges } from './edges';
import { blur, extent, read, smooth, write } from './grid';
import { Plane } from './plane';
import {
  COHERENT_FROM,
  COHERENT_TO,
  CONTACT_FROM,
  CONTACT_TO,
  FIRM_FROM,
  FIRM_TO,
  INTERIOR_FROM,
  INTERIOR_TO,
  MAJORITY_FROM,
  MAJORITY_TO,
  NEAR_EDGE,
} from './ramps';
import { all, length, minus, plus, ramp, ratio, scale, squared, times } from './vector';

/** The amplitude of the print's ridges, in greys: the cells' mean, weighted to the strong and coherent ones. */
export let contrast: f32 = 0;

function measureNeighbourhoods(): void {
  blur(Plane.GradientCos, Plane.ScratchA, 1);
  blur(Plane.GradientSin, Plane.ScratchB, 1);
  blur(Plane.Gradient, Plane.NearGradient, 1);
  blur(Plane.Energy, Plane.Amplitude, 1);
  let i = 0;
  do {
    const agreed = length(read(Plane.ScratchA, i), read(Plane.ScratchB, i));
    write(Plane.Coherence, i, ratio(agreed, read(Plane.NearGradient, i), 0.1));
    write(Plane.Amplitude, i, f32x4.sqrt(read(Plane.Amplitude, i)));
    i += 16;
  } while (i < extent);
}

function measureContrast(): void {
  // The least trace of a black edge would outweigh a faint print, so the cells near one have no say, nor has the rim.
  blur(Plane.Edge, Plane.ScratchA, 1);
  let weights = all(0);
  let weighted = weights;
  let i = 0;
  do {
    const amplitude = read(Plane.Amplitude, i);
    const say = times(times(read(Plane.Mask, i), read(Plane.Pad, i)), ramp(read(Plane.ScratchA, i), NEAR_EDGE, 0));
    const weight = squared(times(times(amplitude, read(Plane.Coherence, i)), say));
    weights = plus(weights, weight);
    weighted = plus(weighted, times(weight, amplitude));
    i += 16;
  } while (i < extent);
  contrast = sumF32(weighted) / (sumF32(weights) + 1e-3) + 1e-3;
}

export function findForeground(): void {
  measureNeighbourhoods();
  findEdges();
  measureContrast();
  const perContrast: f32 = 1 / contrast;
  let i = 0;
  do {
    const level = scale(read(Plane.Amplitude, i), perContrast);
    const open = times(read(Plane.Mask, i), minus(all(1), read(Plane.Edge, i)));
    const contact = times(open, ramp(level, CONTACT_FROM, CONTACT_TO));
    write(Plane.Level, i, level);
    write(Plane.Firm, i, times(open, ramp(level, FIRM_FROM, FIRM_TO)));
    write(Plane.Contact, i, contact);
    write(Plane.ScratchA, i, times(contact, ramp(read(Plane.Coherence, i), COHERENT_FROM, COHERENT_TO)));
    i += 16;
  } while (i < extent);
  smooth(Plane.ScratchA, Plane.ScratchA, 1);
  i = 0;
  do {
    write(
      Plane.Foreground,
      i,
      times(read(Plane.Contact, i), ramp(read(Plane.ScratchA, i), MAJORITY_FROM, MAJORITY_TO)),
    );
    i += 16;
  } while (i < extent);
  smooth(Plane.Foreground, Plane.Surround, 2);
  i = 0;
  do {
    write(
      Plane.Interior,
      i,
      times(read(Plane.Foreground, i), ramp(read(Plane.Surround, i), INTERIOR_FROM, INTERIOR_TO)),
    );
    i += 16;
  } while (i < extent);
}
