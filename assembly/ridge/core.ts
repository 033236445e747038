// The core is the point that the ridges circle. The ridges around it are what two impressions have in common.
// Reads: Foreground, Surround, FlowCos, FlowSin.
// Writes: Curvature, Circling, NearCore, AroundCore.
import { sumF32 } from '../lanes';
import { columns, columnsAt, extent, multiply, pitch, read, smooth, write } from './grid';
import { Plane } from './plane';
import { CORE_FROM, CORE_PEAK, CORE_TO } from './ramps';
import { all, clamp, length, minus, plus, ramp, ratio, scale, squared, times } from './vector';

// In cells, from the centre of the first.
export let centreX: f32 = 0;
export let centreY: f32 = 0;
export let coreX: f32 = 0;
export let coreY: f32 = 0;
/** The greatest of that plane. */
export let circling: f32 = 0;

/** The windows' widths, as a Gaussian's sigma in cells. */
const NEAR_SIGMA: f32 = 8;
const AROUND_SIGMA: f32 = 16;

/** The centre of mass of a plane's squared excess over `floor`, in lanes 0 and 1. */
function centroid(plane: Plane, floor: f32): v128 {
  let mass = all(0);
  let sumX = mass;
  let sumY = mass;
  for (let x = 0; x < 4 * columns; x += 16) {
    let strip = all(0);
    let row = strip;
    let i = x;
    do {
      const weight = squared(f32x4.pmax(all(0), minus(read(plane, i), all(floor))));
      strip = plus(strip, weight);
      sumY = plus(sumY, times(weight, row));
      row = plus(row, all(1));
      i += pitch;
    } while (i < extent);
    mass = plus(mass, strip);
    sumX = plus(sumX, times(strip, columnsAt(x)));
  }
  return ratio(f32x4(sumF32(sumX), sumF32(sumY), 0, 0), all(sumF32(mass)), 1e-12);
}

function bothSides(plane: Plane, i: i32, reach: i32): v128 {
  return plus(read(plane, i - reach), read(plane, i + reach));
}

/** How far the ridges' normals point at each cell from eight places 4 cells away. Returns the peak. */
function measureCircling(): f32 {
  multiply(Plane.FlowCos, Plane.Foreground, Plane.ScratchA);
  multiply(Plane.FlowSin, Plane.Foreground, Plane.ScratchB);
  smooth(Plane.ScratchA, Plane.ScratchA, 2);
  smooth(Plane.ScratchB, Plane.ScratchB, 2);
  let peak = all(0);
  let i = 0;
  do {
    const straight = minus(bothSides(Plane.ScratchA, i, 16), bothSides(Plane.ScratchA, i, 4 * pitch));
    const diagonal = minus(bothSides(Plane.ScratchB, i, 3 * pitch + 12), bothSides(Plane.ScratchB, i, 3 * pitch - 12));
    const radial = times(scale(plus(straight, diagonal), 1.0 / 8), read(Plane.Inside, i));
    write(Plane.Circling, i, radial);
    peak = f32x4.pmax(peak, radial);
    const aligned = ratio(length(read(Plane.ScratchA, i), read(Plane.ScratchB, i)), read(Plane.Surround, i), 1e-3);
    write(Plane.Curvature, i, minus(all(1), aligned));
    i += 16;
  } while (i < extent);
  peak = f32x4.pmax(peak, v128.shuffle<f32>(peak, peak, 2, 3, 0, 1));
  return max(f32x4.extract_lane(peak, 0), f32x4.extract_lane(peak, 1));
}

/** (1 - r²/10σ²)⁴, which is close to a Gaussian. */
function bell(distanceSquared: v128, sigma: f32): v128 {
  return squared(squared(clamp(minus(all(1), scale(distanceSquared, 1 / (10 * sigma * sigma))), 0, 1)));
}

export function findCore(): void {
  circling = measureCircling();
  const centre = centroid(Plane.Foreground, 0);
  // The middle of the whole peak moves smoothly where its highest cell would jump.
  const peak = centroid(Plane.Circling, <f32>CORE_PEAK * circling);
  // An arch has no clear core, and the print's centre serves in its place.
  const core = plus(centre, times(minus(peak, centre), ramp(all(circling), CORE_FROM, CORE_TO)));
  centreX = f32x4.extract_lane(centre, 0);
  centreY = f32x4.extract_lane(centre, 1);
  coreX = f32x4.extract_lane(core, 0);
  coreY = f32x4.extract_lane(core, 1);
  for (let x = 0; x < pitch; x += 16) {
    const across = squared(minus(columnsAt(x), all(coreX)));
    let down = all(-coreY);
    let i = x;
    do {
      const distanceSquared = plus(across, squared(down));
      write(Plane.NearCore, i, times(read(Plane.Foreground, i), bell(distanceSquared, NEAR_SIGMA)));
      write(Plane.AroundCore, i, bell(distanceSquared, AROUND_SIGMA));
      down = plus(down, all(1));
      i += pitch;
    } while (i < extent);
  }
}
