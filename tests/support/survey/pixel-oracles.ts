// The survey's stages that read pixels. Each takes what `surveyed` gives, and returns planes and readings by name.
import { pixel, sobel } from '../images.ts';
import { sumOver } from './grid.ts';

/** Where the first cell starts: the grid is centred on the image. */
function gridCorner({ image, grid }) {
  return [(image.width - 8 * grid.columns) >> 1, (image.height - 8 * grid.rows) >> 1];
}

function remembered(formula) {
  const known = new Map();
  return (x, y) => {
    const key = 4096 * y + x;
    if (!known.has(key)) known.set(key, formula(x, y));
    return known.get(key);
  };
}

/** The half-resolution image less its local mean, and that mean, in greys. They are rounded as 16-bit lanes round them. */
function bandOf(found) {
  const [left, top] = gridCorner(found);
  const HALVE = [1, 3, 3, 1];
  const grey = (x, y) => pixel(found.image, left + x - 1, top + y - 1);
  const half = remembered((x, y) => sumOver(4, (i, j) => HALVE[i] * HALVE[j] * grey(2 * x + i, 2 * y + j)) >> 2);
  const triangle = (at) => [1, 2, 3, 4, 3, 2, 1].reduce((sum, tap, k) => sum + tap * at(k - 3), 0) >> 4;
  const across = remembered((x, y) => triangle((k) => half(x + k, y)));
  const mean = remembered((x, y) => triangle((k) => across(x, y + k)));
  return { band: remembered((x, y) => ((half(x, y) - mean(x, y) + 1) >> 2) / 4), mean: (x, y) => mean(x, y) / 16 };
}

export function moments(found) {
  const { band, mean } = bandOf(found);
  const soft = (at) => at(-1) + 4 * at(0) + at(1);
  const gx = remembered((x, y) => soft((k) => band(x + 1, y + k) - band(x - 1, y + k)) / 12);
  const gy = remembered((x, y) => soft((k) => band(x + k, y + 1) - band(x + k, y - 1)) / 12);
  const bend = (x, y) => (9 * band(x, y) - Math.floor(soft((j) => soft((i) => band(x + i, y + j)))) / 4) / 1.5;
  const cellMean = (term) => (column, row) => sumOver(4, (x, y) => term(4 * column + x, 4 * row + y)) / 16;
  return {
    Inside: () => 1,
    Grey: cellMean((x, y) => (y % 4 === 1 || y % 4 === 2 ? 2 * mean(x, y) : 0)),
    Magnitude: cellMean((x, y) => Math.abs(band(x, y))),
    Energy: cellMean((x, y) => band(x, y) ** 2),
    Cube: cellMean((x, y) => 2 * Math.round(band(x, y) ** 2 / 2) * band(x, y)),
    Bend: cellMean((x, y) => bend(x, y) * band(x, y)),
    BendEnergy: cellMean((x, y) => bend(x, y) ** 2),
    GradientCos: cellMean((x, y) => gx(x, y) ** 2 - gy(x, y) ** 2),
    GradientSin: cellMean((x, y) => 2 * gx(x, y) * gy(x, y)),
    Gradient: cellMean((x, y) => gx(x, y) ** 2 + gy(x, y) ** 2),
  };
}

/** Each cell's Gabor response as `[re, im]`, in greys. The filters come in fortieths of a cycle per cell. */
export function gaborResponses(found) {
  const { band } = bandOf(found);
  const { WaveX, WaveY, Contact } = found.planes;
  const WINDOW = [0.35, 0.7, 0.92, 1, 1, 0.92, 0.7, 0.35];
  return found.grid.fill((column, row) => {
    if (Contact(column, row) === 0) return [0, 0];
    const [u, v] = [WaveX, WaveY].map((wave) => Math.round(40 * wave(column, row)) / 40);
    const response = (carrier) =>
      sumOver(8, (i, j) => {
        const cycles = (u * (i - 3.5) + v * (j - 3.5)) / 4;
        return WINDOW[i] * WINDOW[j] * band(4 * column + i - 2, 4 * row + j - 2) * carrier(-2 * Math.PI * cycles);
      });
    return [Math.cos, Math.sin].map((carrier) => (Math.SQRT2 * response(carrier)) / 5.94 ** 2);
  });
}

export function grain(found) {
  const { image, grid, planes, readings } = found;
  const [left, top] = gridCorner(found);
  const weight = grid.fill(
    (x, y) =>
      ((x + y + 1) % 2) *
      planes.Foreground(x, y) *
      Math.max(0, 1 - ((x - readings.centreX) ** 2 + (y - readings.centreY) ** 2) / 64),
  );
  const overCells = (plane) => grid.sum((x, y) => weight(x, y) && weight(x, y) * plane(x, y));
  const overPixels = (term) =>
    overCells((column, row) => sumOver(8, (x, y) => term(left + 8 * column + x, top + 8 * row + y)) / 64);
  const fourth = (dx, dy) => (x, y) =>
    Math.abs(
      [1, -4, 6, -4, 1].reduce((sum, tap, k) => sum + tap * pixel(image, x + (k - 2) * dx, y + (k - 2) * dy), 0),
    );
  const magnitude = 0.1 + overCells(planes.Magnitude);
  return {
    sharpness:
      (0.1 + overPixels((x, y) => (Math.hypot(...sobel(image, x, y)) / 8) ** 2)) / (0.1 + overCells(planes.Gradient)),
    grainX: overPixels(fourth(1, 0)) / magnitude,
    grainY: overPixels(fourth(0, 1)) / magnitude,
  };
}
