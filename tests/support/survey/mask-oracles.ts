// The mask in plain arithmetic: its cues from the kernel's planes, and its network from the kernel's cues.
import * as L from '../../../assembly/layouts.ts';
import { DOUBT, GHOST_FROM, GHOST_TO } from '../../../assembly/ridge/ramps.ts';
import { LAYERS, weightAt } from '../../../research/verdict/mask/shape.ts';
import { clamp, ramp, range, sumOver } from './grid.ts';

const mapOf = (columns, rows, cell) => ({
  columns,
  rows,
  cells: range(columns * rows).map((i) => cell(i % columns, Math.floor(i / columns))),
});
const cellAt = ({ columns, rows, cells }, x, y) => cells[clamp(y, 0, rows - 1) * columns + clamp(x, 0, columns - 1)];

export function cues({ planes: p, cues: { columns, rows } }) {
  const plain = mapOf(columns, rows, (column, row) => {
    const sum = (plane) => sumOver(2, (x, y) => plane(2 * column + x, 2 * row + y));
    const [count, energy, gradient] = [sum(p.Inside), sum(p.Energy) + 0.2, sum(p.Gradient) + 0.2];
    const [cos, sin] = [sum(p.GradientCos) / gradient, sum(p.GradientSin) / gradient];
    const fineness = clamp(sum(p.Bend) / energy / 2, 0, 2);
    const skew = clamp(sum(p.Cube) / energy / Math.sqrt(energy / count), -3, 3);
    const shading = Math.abs(sum((x, y) => p.Grey(x, y) ** 2) - sum(p.Grey) ** 2 / count);
    const strength = (new Int32Array(Float32Array.of(energy / count).buffer)[0] / 2 ** 23 - 127) / 8;
    return [
      Math.hypot(cos, sin),
      sum((x, y) => Math.hypot(p.GradientCos(x, y), p.GradientSin(x, y))) / gradient,
      fineness,
      (2 * sum(p.Bend) ** 2) / energy / (sum(p.BendEnergy) + 0.2),
      (2 * sum(p.Magnitude) ** 2) / energy / count,
      Math.abs(skew) / 2,
      (2 * sum((x, y) => Math.sqrt(p.Energy(x, y))) ** 2) / energy / count,
      Math.sqrt(shading / (shading + energy)),
      strength,
      (cos * cos - sin * sin) / 2,
      clamp(sum(p.Gradient) / energy / 2, 0, 2),
      ...[skew / 2, cos, sin, 4 * strength, 3 * fineness],
    ].map((cue) => 4 * cue * 2 ** L.MASK_VALUE_BITS);
  });
  return mapOf(columns, rows, (x, y) => {
    const around = [-1, 1].flatMap((step) => [cellAt(plain, x + step, y), cellAt(plain, x, y + step)]);
    const change = (own, k) => around.reduce((sum, other) => sum + Math.abs(own - other[k]), 0) / 4;
    return cellAt(plain, x, y).map((own, k) => (k < 11 ? own : change(own, k)));
  }).cells;
}

function gather(from, { columns, rows }, tap) {
  const mean = (a, b) => (a + b + 1) >> 1;
  return mapOf(columns, rows, (x, y) => {
    const [a, b, c, d] = range(4).map((corner) => cellAt(from, tap(x, corner & 1), tap(y, corner >> 1)));
    return a.map((_, k) => mean(mean(a[k], b[k]), mean(c[k], d[k])));
  });
}

/** The log odds of each head, on the network's cells. */
export function network(input, weights) {
  const sums = (layer, ...maps) =>
    mapOf(maps[0].columns, maps[0].rows, (x, y) => {
      const values = maps.flatMap((map) => cellAt(map, x, y));
      return range(layer.outputs).map((output) => {
        const bias = weights[layer.start + output] << L.MASK_VALUE_BITS;
        return values.reduce((sum, value, i) => sum + value * weights[weightAt(layer, i, output)], bias);
      });
    });
  const each = (map, change) => ({ ...map, cells: map.cells.map((cell) => cell.map(change)) });
  const mix = (layer, ...maps) =>
    each(sums(LAYERS[layer], ...maps), (sum) => clamp(sum >> L.MASK_WEIGHT_BITS, 0, 32767));
  const context = (map, level) => {
    const size = { columns: Math.ceil(map.columns / 2), rows: Math.ceil(map.rows / 2) };
    const pooled = gather(map, size, (at, side) => 2 * at + side);
    const own = mix(
      2 * level - 1,
      pooled,
      gather(pooled, size, (at, side) => at + 2 * side - 1),
    );
    const found = level + 1 < L.MASK_LEVELS ? mix(2 * level, own, context(own, level + 1)) : own;
    return gather(found, map, (at, side) => (at + 2 * side - 1) >> 1);
  };
  const local = mix(0, input);
  return each(
    sums(LAYERS.at(-1), local, context(local, 1)),
    (sum) => sum / 2 ** (L.MASK_VALUE_BITS + L.MASK_WEIGHT_BITS),
  );
}

export function maskPlanes({ cues: input, mask, planes, grid: { rows, sum } }) {
  const heads = network(input, mask);
  const TAPS = [1 / 4, 1 / 2, 1 / 4];
  const plane = (head) => (x, y) => {
    const odds = (u, v) =>
      u >= 0 && v >= 0 && u < 2 * heads.columns && v < rows ? cellAt(heads, u >> 1, v >> 1)[head] : 0;
    return ramp(
      sumOver(3, (i, j) => TAPS[i] * TAPS[j] * odds(x + i - 1, y + j - 1)),
      -DOUBT,
      DOUBT,
    );
  };
  const likely = heads.cells.map((cell) => cell[L.HEAD_PRINT]).filter((odds) => odds > 0);
  return {
    Mask: plane(L.HEAD_PRINT),
    Pad: plane(L.HEAD_PAD),
    sureness: likely.reduce((sum, odds) => sum + odds, 0) / (likely.length + 1),
    ghostArea: sum(
      (x, y) =>
        ramp(cellAt(heads, x >> 1, y >> 1)[L.HEAD_GHOST], -DOUBT, DOUBT) *
        ramp(planes.Level(x, y), GHOST_FROM, GHOST_TO),
    ),
  };
}
