// The survey's stages that find the print and follow its wave, each from the kernel's own earlier planes.
import * as R from '../../../assembly/ridge/ramps.ts';
import { clamp, ramp, slope } from './grid.ts';

export function foreground({ grid: { blur, smooth, sum }, planes: p, readings }) {
  const [cos, sin, energy] = [p.GradientCos, p.GradientSin, p.Energy].map((plane) => blur(plane));
  const [step, nearEdge] = [blur(p.Slope), blur(p.Edge)];
  const weight = (x, y) =>
    (p.Amplitude(x, y) * p.Coherence(x, y) * p.Mask(x, y) * p.Pad(x, y) * ramp(nearEdge(x, y), R.NEAR_EDGE, 0)) ** 2;
  const open = (x, y) => p.Mask(x, y) * (1 - p.Edge(x, y));
  const ridges = smooth((x, y) => p.Contact(x, y) * ramp(p.Coherence(x, y), R.COHERENT_FROM, R.COHERENT_TO), 1);
  return {
    NearGradient: blur(p.Gradient),
    Coherence: (x, y) => Math.hypot(cos(x, y), sin(x, y)) / (p.NearGradient(x, y) + 0.1),
    Amplitude: (x, y) => Math.sqrt(energy(x, y)),
    Slope: (x, y) => Math.hypot(...slope(p, p.Grey, x, y)),
    Edge: (x, y) =>
      ramp(step(x, y), R.EDGE_STEP_FROM, R.EDGE_STEP_TO) *
      ramp(step(x, y) / (p.Amplitude(x, y) + 0.1), R.EDGE_EXCESS_FROM, R.EDGE_EXCESS_TO),
    contrast: sum((x, y) => weight(x, y) * p.Amplitude(x, y)) / (sum(weight) + 1e-3) + 1e-3,
    Level: (x, y) => p.Amplitude(x, y) / readings.contrast,
    Firm: (x, y) => open(x, y) * ramp(p.Level(x, y), R.FIRM_FROM, R.FIRM_TO),
    Contact: (x, y) => open(x, y) * ramp(p.Level(x, y), R.CONTACT_FROM, R.CONTACT_TO),
    Foreground: (x, y) => p.Contact(x, y) * ramp(ridges(x, y), R.MAJORITY_FROM, R.MAJORITY_TO),
    Surround: smooth(p.Foreground, 2),
    Interior: (x, y) => p.Foreground(x, y) * ramp(p.Surround(x, y), R.INTERIOR_FROM, R.INTERIOR_TO),
  };
}

export function flow({ grid: { smooth }, planes: p }) {
  const weighted = (plane) => (x, y) => (plane(x, y) * p.Contact(x, y)) / (p.NearGradient(x, y) + 0.1);
  const [cos, sin] = [p.GradientCos, p.GradientSin].map((plane) => smooth(weighted(plane), 1));
  const [bend, energy] = [p.Bend, p.Energy].map((plane) =>
    smooth((x, y) => weighted(plane)(x, y) * p.Coherence(x, y), 2),
  );
  const frequency = (x, y) => {
    // A wave of k radians a pixel has bend / energy = 2 - 2 cos k, and a cell has 4 of the band's pixels.
    const k = Math.acos(1 - clamp(bend(x, y) / (energy(x, y) + 1e-6), 0, 4) / 2);
    return clamp((4 * k) / (2 * Math.PI), 0.4, 1.45);
  };
  const normal = (x, y) => Math.acos(p.FlowCos(x, y)) / 2;
  const side = (x, y) => (p.FlowSin(x, y) < 0 || Object.is(p.FlowSin(x, y), -0) ? -1 : 1);
  const unit = (part) => (x, y) => part(x, y) / (Math.hypot(cos(x, y), sin(x, y)) + 1e-6);
  return {
    FlowCos: unit(cos),
    FlowSin: unit(sin),
    WaveX: (x, y) => frequency(x, y) * Math.cos(normal(x, y)),
    WaveY: (x, y) => frequency(x, y) * Math.sin(normal(x, y)) * side(x, y),
  };
}

export function dislocations({ grid: { blur, fill }, planes: p }) {
  /** -1 where the wave vector of the next cell points the other way. */
  const heading = (x, y, dx, dy) =>
    p.WaveX(x, y) * p.WaveX(x + dx, y + dy) + p.WaveY(x, y) * p.WaveY(x + dx, y + dy) < 0 ? -1 : 1;
  const slip = (wave, dx, dy) => (x, y) => {
    if (!p.Inside(x + dx, y + dy)) return undefined;
    const fromNext = heading(x, y, dx, dy) * (p.Phase(x + dx, y + dy) - wave(x + dx, y + dy) / 2);
    const cycles = fromNext - (p.Phase(x, y) + wave(x, y) / 2);
    const wrapped = cycles - Math.round(cycles);
    // Half a cycle may round either way.
    return Math.abs(wrapped) > 0.4999 ? undefined : wrapped;
  };
  const cycles = fill((x, y) => {
    if (!(p.Contact(x, y) && p.Contact(x + 1, y) && p.Contact(x, y + 1) && p.Contact(x + 1, y + 1))) return 0;
    const [right, bottom] = [heading(x, y, 1, 0) * p.SlipY(x + 1, y), heading(x, y, 0, 1) * p.SlipX(x, y + 1)];
    return Math.round(p.SlipX(x, y) + right - bottom - p.SlipY(x, y));
  });
  const frequency = (x, y) => Math.hypot(p.WaveX(x, y), p.WaveY(x, y));
  const [normalX, normalY] = [p.WaveX, p.WaveY].map((wave) => (x, y) => wave(x, y) / frequency(x, y));
  const [burgersX, burgersY] = [normalX, normalY].map((normal) => blur((x, y) => cycles(x, y) * normal(x, y)));
  const spirals = blur((x, y) => Math.abs(cycles(x, y)));
  return {
    SlipX: slip(p.WaveX, 1, 0),
    SlipY: slip(p.WaveY, 0, 1),
    Frequency: (x, y) => frequency(x, y) + p.SlipX(x, y) * normalX(x, y) + p.SlipY(x, y) * normalY(x, y),
    Minutiae: (x, y) => Math.hypot(burgersX(x, y), burgersY(x, y)),
    Breaks: (x, y) => spirals(x, y) - p.Minutiae(x, y),
  };
}

export function core({ grid: { smooth, sum, fill, cellsOf }, planes: p, readings }) {
  const [cos, sin] = [p.FlowCos, p.FlowSin].map((plane) => smooth((x, y) => plane(x, y) * p.Foreground(x, y), 2));
  const circling = fill((x, y) => {
    const both = (plane, dx, dy) => plane(x + dx, y + dy) + plane(x - dx, y - dy);
    return (both(cos, 4, 0) - both(cos, 0, 4) + both(sin, 3, 3) - both(sin, -3, 3)) / 8;
  });
  const highest = Math.max(0, ...cellsOf(circling));
  const centroid = (plane, floor) => {
    const weight = (x, y) => Math.max(0, plane(x, y) - floor) ** 2;
    return [0, 1].map((axis) => sum((...cell) => cell[axis] * weight(...cell)) / (sum(weight) + 1e-12));
  };
  const [centre, peak] = [centroid(p.Foreground, 0), centroid(circling, R.CORE_PEAK * highest)];
  const [coreX, coreY] = centre.map((from, axis) => from + (peak[axis] - from) * ramp(highest, R.CORE_FROM, R.CORE_TO));
  const bell = (x, y, sigma) =>
    Math.max(0, 1 - ((x - readings.coreX) ** 2 + (y - readings.coreY) ** 2) / (10 * sigma ** 2)) ** 4;
  return {
    Circling: circling,
    centreX: centre[0],
    centreY: centre[1],
    coreX,
    coreY,
    Curvature: (x, y) => 1 - Math.hypot(cos(x, y), sin(x, y)) / (p.Surround(x, y) + 1e-3),
    NearCore: (x, y) => p.Foreground(x, y) * bell(x, y, 8),
    AroundCore: (x, y) => bell(x, y, 16),
  };
}
