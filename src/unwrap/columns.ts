import { type Cloud, invalidCloud } from './cloud.ts';

/** Which values of a file's row are x, y and z, and red, green and blue. One intensity stands for all three colours. */
export interface Columns {
  place: number[];
  colour: number[];
}

/** The names that scanners, MeshLab, CloudCompare and PCL give to a point's brightness, the most telling first. */
const COLOURS = [
  ['red', 'green', 'blue'],
  ['r', 'g', 'b'],
  ['diffuse_red', 'diffuse_green', 'diffuse_blue'],
  ['rf', 'gf', 'bf'],
  ...['intensity', 'scalar_intensity', 'i', 'grey', 'gray', 'reflectance'].map((name) => [name, name, name]),
  // The editors' names for a point's one value, whatever it is.
  ...['scalar_scalar_field', 'scalar_field', 'quality', 'scalar_quality'].map((name) => [name, name, name]),
];
const KNOWN_NAMES = new Set(['x', 'y', 'z', 'nx', 'ny', 'nz', ...COLOURS.flat()]);

/** Whether a name is that of a coordinate, a normal or a texture. */
export function isKnownColumn(name: string): boolean {
  return KNOWN_NAMES.has(name.toLowerCase());
}

/** The columns to read from rows with these names. There are two where the rows have both colours and an intensity. */
export function namedColumns(given: string[], advice = ''): Columns[] {
  const names = given.map((name) => name.toLowerCase());
  const find = (wanted: string[]): number[] => wanted.map((name) => names.indexOf(name));
  const came = `the points have only ${JSON.stringify(names.join(' ').slice(0, 200))}`;
  const place = find(['x', 'y', 'z']);
  if (place.includes(-1)) throw invalidCloud(`expected x, y and z, but ${came}`);
  const colours = COLOURS.map(find).filter((colour) => !colour.includes(-1));
  if (colours.length === 0) {
    throw invalidCloud(`the cloud has no texture: expected an intensity, or red, green and blue, but ${came}${advice}`);
  }
  return colours.slice(0, 2).map((colour) => ({ place, colour }));
}

/** Puts one row of a file into the cloud. */
export function storeRow(
  { points, intensities }: Cloud,
  at: number,
  row: Float64Array,
  { place, colour }: Columns,
): void {
  points[3 * at] = row[place[0]];
  points[3 * at + 1] = row[place[1]];
  points[3 * at + 2] = row[place[2]];
  // BT.601 luma, as for images.
  intensities[at] = (77 * row[colour[0]] + 150 * row[colour[1]] + 29 * row[colour[2]]) / 256;
}

/**
 * The cloud that `read` gives with the first of `choices`, or with the second if the first has one brightness throughout:
 * an editor fills in white for colours that a scanner never gave, beside the intensities that it did.
 */
export function readTextured([first, second]: Columns[], read: (columns: Columns) => Cloud): Cloud {
  const cloud = read(first);
  return second && cloud.intensities.every((value) => value === cloud.intensities[0]) ? read(second) : cloud;
}
