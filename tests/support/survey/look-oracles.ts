// The survey's stages that judge how the ridges look, each from the kernel's own earlier planes.
import * as R from '../../../assembly/ridge/ramps.ts';
import { clamp, ramp, slope } from './grid.ts';

/** 1 for dark ridges or -1 for light ones. The kernel shows it only through later planes. */
function shade({ grid: { sum }, planes: p, readings }) {
  const printGrey = sum((x, y) => p.Grey(x, y) * p.Firm(x, y)) / (sum(p.Firm) + 1e-6);
  const dot = (a, b) => (x, y) => {
    const [first, second] = [slope(p, a, x, y), slope(p, b, x, y)];
    return p.Mask(x, y) * (1 - p.Edge(x, y)) * (first[0] * second[0] + first[1] * second[1]);
  };
  const darkening = -sum(dot(p.Grey, p.Amplitude)) / (sum(dot(p.Amplitude, p.Amplitude)) + 1);
  const bare = (x, y) => p.Mask(x, y) - p.Contact(x, y);
  const darker = sum((x, y) => bare(x, y) * (p.Grey(x, y) - printGrey)) / (sum(bare) + 30) / readings.contrast;
  return clamp(2 * (darkening + Math.max(-1.25, darker) + 1.25), -1, 1);
}

export function shading({ planes: p, readings }) {
  const steepness = (plane) => (x, y) => Math.hypot(...slope(p, plane, x, y)) / readings.contrast;
  return { Blotches: steepness(p.Grey), Patches: steepness(p.Amplitude) };
}

export function clarity(found) {
  const { grid, planes: p } = found;
  const polarity = shade(found);
  const purity = grid.smooth((x, y) => p.Purity(x, y) * p.Foreground(x, y), 1);
  const [blotches, patches] = [p.Blotches, p.Patches].map((plane) => (x, y) => plane(x, y) / (p.Level(x, y) + 0.01));
  return {
    Traceable: (x, y) => p.Foreground(x, y) * ramp(purity(x, y), R.TRACEABLE_FROM, R.TRACEABLE_TO),
    Clear: (x, y) => p.Foreground(x, y) * ramp(purity(x, y) - 2 * p.Breaks(x, y), R.CLEAR_FROM, R.CLEAR_TO),
    Pristine: (x, y) => p.Foreground(x, y) * ramp(purity(x, y), R.PRISTINE_FROM, R.PRISTINE_TO),
    Narrowness: (x, y) => p.Bend(x, y) ** 2 / (p.Energy(x, y) * p.BendEnergy(x, y) + 0.1),
    Squareness: (x, y) => p.Magnitude(x, y) ** 2 / (p.Energy(x, y) + 0.1),
    Skew: (x, y) => (polarity * p.Cube(x, y)) / (p.Amplitude(x, y) ** 3 + 0.1),
    Evenness: (x, y) => Math.min(1, p.Level(x, y)),
    CalmMinutiae: (x, y) => p.Minutiae(x, y) * ramp(patches(x, y) + blotches(x, y) / 2, R.CALM_FROM, R.CALM_TO),
    FirmMinutiae: (x, y) => p.Minutiae(x, y) * p.Firm(x, y),
  };
}
