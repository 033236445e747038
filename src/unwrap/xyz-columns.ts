// What the columns of an XYZ file hold, where no header names them.
import { invalidCloud } from './cloud.ts';

type Column = number[];

/** Points at which three columns are held against the surface, and the nearest points that stand for it at each. */
const [PROBES, NEIGHBOURS] = [32, 16];
/** The mean cosine between a normal and the steps to its neighbours. Curvature and noise give about 0.1, any direction 0.5. */
const MAX_NORMAL_COSINE = 0.2;

function hasUnitLength([x, y, z]: Column[]): boolean {
  const lengths = x.map((_, i) => Math.hypot(x[i], y[i], z[i])).filter((length) => length > 0);
  return lengths.length > 0 && lengths.every((length) => Math.abs(length - 1) < 0.02);
}

/** Whether three columns stand square on the surface, as normals of any length do. MeshLab's are not of unit length. */
function isSquareOn(rows: number[][], [x, y, z]: Column[]): boolean {
  if (rows.length <= NEIGHBOURS || [x, y, z].every((column) => column.every(Number.isInteger))) return false;
  const cosines = Array.from({ length: PROBES }, (_, probe) => {
    const at = Math.floor((probe * rows.length) / PROBES);
    const steps = rows.map((row) => {
      const [dx, dy, dz] = [0, 1, 2].map((axis) => row[axis] - rows[at][axis]);
      return { length: Math.hypot(dx, dy, dz), along: dx * x[at] + dy * y[at] + dz * z[at] };
    });
    const nearest = steps
      .filter(({ length }) => length > 0)
      .sort((a, b) => a.length - b.length)
      .slice(0, NEIGHBOURS);
    return nearest.map(({ length, along }) => Math.abs(along) / length / Math.hypot(x[at], y[at], z[at]));
  })
    .flat()
    .filter(Number.isFinite);
  return cosines.reduce((sum, cosine) => sum + cosine, 0) < MAX_NORMAL_COSINE * cosines.length;
}

/** The first of three columns of normals among those after x, y and z. They stand at one end. */
function findNormals(rows: number[][], rest: Column[]): number | undefined {
  const ends = rest.length >= 3 ? [0, rest.length - 3] : [];
  const found = ends.find((at) => hasUnitLength(rest.slice(at))) ?? ends.find((at) => isSquareOn(rows, rest.slice(at)));
  // No colour is below zero.
  return found ?? (rest.length === 3 && rest.flat().some((value) => value < 0) ? 0 : undefined);
}

function isConstant(column: Column): boolean {
  return column.every((value) => value === column[0]);
}

function isByte(column: Column): boolean {
  return column.every((value) => !(value < 0 || value > 255 || value % 1 > 0));
}

/** Names for four columns of texture: three colours, with an intensity before them, or an intensity or alpha after. */
function nameFour(columns: Column[], counted: boolean): string[] {
  const apart = (column: Column): boolean => isConstant(column) || isByte(column) !== isByte(columns[1]);
  const [first, last] = [apart(columns[0]), apart(columns[3])];
  // PTS, the format that starts with a count, has the intensity first.
  if (first === last ? counted : first) return ['intensity', 'red', 'green', 'blue'];
  if (last) return ['red', 'green', 'blue', 'intensity'];
  throw invalidCloud(
    'cannot tell which three of four columns are colours: name them in a first line, as "x y z i r g b"',
  );
}

/** A name for each column, from some rows. `counted` says that the file starts with its number of points. */
export function guessNames(rows: number[][], counted: boolean): string[] {
  const rest = rows[0].slice(3).map((_, i) => rows.map((row) => row[3 + i]));
  const names = ['x', 'y', 'z'].slice(0, rows[0].length);
  const normalsAt = findNormals(rows, rest);
  if (normalsAt !== undefined) rest.splice(normalsAt, 3);
  if (rest.length === 1) names.push('intensity');
  else if (rest.length === 3) names.push('red', 'green', 'blue');
  else if (rest.length === 4) names.push(...nameFour(rest, counted));
  else if (rest.length > 0) {
    throw invalidCloud(`cannot tell which of ${rows[0].length} columns is the texture: name them in a first line`);
  }
  if (normalsAt !== undefined) names.splice(3 + normalsAt, 0, 'nx', 'ny', 'nz');
  return names;
}
