// How the mean grey and the ridges' amplitude change over the image: blotches, faint patches, and which shade the ridges have.
// Reads: Grey, Mask, Amplitude, Slope, Edge, Firm, Contact.
// Writes: Blotches, Patches.
import { sumF32 } from '../lanes';
import { contrast } from './foreground';
import { change, extent, pitch, read, weightedSum, write } from './grid';
import { Plane } from './plane';
import { all, length, minus, plus, scale, squared, times } from './vector';

/** Cells of bare platen that it takes to half trust their grey. */
const PLATEN_CELLS: f32 = 30;
/** The standards ask for dark ridges, so it takes this much evidence to believe in light ones. */
const DARK_PRIOR: f32 = 1.25;

/** 1 for dark ridges on a light platen, -1 for light on dark, and between where the image does not show which. */
export let polarity: f32 = 0;
/** The mean grey where the print is firm. */
export let printGrey: f32 = 0;

export function measureShading(): void {
  const perContrast: f32 = 1 / contrast;
  printGrey = weightedSum(Plane.Grey, Plane.Firm) / (weightedSum(Plane.Inside, Plane.Firm) + 1e-6);
  let together = all(0);
  let spread = together;
  let platen = together;
  let platenLighter = together;
  let i = 0;
  do {
    const greyX = change(Plane.Grey, i, 4);
    const greyY = change(Plane.Grey, i, pitch);
    const amplitudeX = change(Plane.Amplitude, i, 4);
    const amplitudeY = change(Plane.Amplitude, i, pitch);
    const patches = length(amplitudeX, amplitudeY);
    write(Plane.Blotches, i, scale(read(Plane.Slope, i), perContrast));
    write(Plane.Patches, i, scale(patches, perContrast));
    const open = times(read(Plane.Mask, i), minus(all(1), read(Plane.Edge, i)));
    together = plus(together, times(open, plus(times(greyX, amplitudeX), times(greyY, amplitudeY))));
    spread = plus(spread, times(open, squared(patches)));
    // Only the print's rim shows the platen. Farther out there may be a table or a page.
    const bare = minus(read(Plane.Mask, i), read(Plane.Contact, i));
    platen = plus(platen, bare);
    platenLighter = plus(platenLighter, times(bare, minus(read(Plane.Grey, i), all(printGrey))));
    i += 16;
  } while (i < extent);
  // Dark ridges darken the image where they gain amplitude, and are darker than the bare platen. Each term is then 1 to 3.
  const darkening = -sumF32(together) / (sumF32(spread) + 1);
  // A black surround passes for a dark platen, so that alone never decides.
  const darker = max<f32>(-DARK_PRIOR, (sumF32(platenLighter) / (sumF32(platen) + PLATEN_CELLS)) * perContrast);
  polarity = max<f32>(-1, min<f32>(1, 2 * (darkening + darker + DARK_PRIOR)));
}
