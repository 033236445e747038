/** Finds the fingertips of a slap: round, well apart, and with ridges that turn. Lengths are in cells of 0.4 mm. */
import type { Box } from '../image/image.ts';
import { Plane } from '../kernels/survey.ts';
import type { SurveyedCapture } from './capture.ts';
import { depths, findHills, STRAIGHT } from './hills.ts';

/** Every second cell shows a finger's shape well enough. */
const STEP = 2;
/** The least room for two fingers side by side. */
const MIN_COLUMNS = 54;
/** The least for two that lie one above the other, which is more than one upright finger fills. */
const MIN_SIDEWAYS = { columns: 42, rows: 62 };
/** The middles of two fingers are at least 11 mm apart. */
const MIN_SPACING = 27;
/** 33 mm² of ridges. */
const MIN_AREA = 200;
/** Against the widest. The edge of a neighbour beside a rolled print is thinner. */
const MIN_WIDTH_SHARE = 0.5;
/** The ridges of a lower joint are straighter than this. */
const MAX_STRAIGHTNESS = 0.8;
/** Against the firmest. A ghost print is fainter. */
const MIN_LEVEL_SHARE = 0.5;
/** Ridges that circle a place this well have a core there. */
const MIN_CIRCLING = 0.17;
/** Nearer than this to the print's edge, the edge itself looks like circling. */
const MIN_CORE_DEPTH = 9;
/** Two hands' worth. It keeps an image that is all cores from taking long. */
const MAX_CORES = 10;
/** Platen kept around each finger. */
const MARGIN = 2;

interface Tip {
  cells: number[];
  /** The depth of its deepest cell. */
  width: number;
  level: number;
}

/** Fingers pressed together leave no neck, but each has its core. Every cell goes to the nearest. */
function partByCores(cells: number[], circling: Float32Array, columns: number): number[][] {
  const apart = (a: number, b: number): number => {
    const [x, y] = [(a % columns) - (b % columns), Math.floor(a / columns) - Math.floor(b / columns)];
    return STEP * Math.sqrt(x * x + y * y);
  };
  const cores: number[] = [];
  for (const cell of cells.filter((i) => circling[i] > MIN_CIRCLING).sort((a, b) => circling[b] - circling[a])) {
    if (cores.length < MAX_CORES && cores.every((core) => apart(core, cell) >= MIN_SPACING)) cores.push(cell);
  }
  if (cores.length < 2) return [cells];
  const parts = cores.map((): number[] => []);
  for (const cell of cells) {
    const distances = cores.map((core) => apart(core, cell));
    parts[distances.indexOf(Math.min(...distances))].push(cell);
  }
  return parts;
}

/** The box of some cells, without what is less than half as thick as they are, such as a line of text. */
function boxOf(capture: SurveyedCapture, { cells, width: peak }: Tip, depth: Int32Array, columns: number): Box {
  const bounds = (place: (cell: number) => number): number[] => {
    let [first, last, low, high] = [Infinity, 0, Infinity, 0];
    for (const cell of cells) {
      first = Math.min(first, place(cell));
      last = Math.max(last, place(cell));
      if (2 * depth[cell] < peak) continue;
      low = Math.min(low, place(cell) - depth[cell] / STRAIGHT);
      high = Math.max(high, place(cell) + depth[cell] / STRAIGHT);
    }
    return [STEP * Math.max(first, low) - MARGIN, STEP * Math.min(last, high) + 1 + MARGIN];
  };
  const [[left, right], [top, bottom]] = [bounds((i) => i % columns), bounds((i) => Math.floor(i / columns))];
  const [from, to] = [capture.locate(left, top), capture.locate(right, bottom)];
  const [x, y] = [Math.max(0, Math.floor(from.x)), Math.max(0, Math.floor(from.y))];
  const { width, height } = capture.rows;
  return { x, y, width: Math.min(width, Math.ceil(to.x)) - x, height: Math.min(height, Math.ceil(to.y)) - y };
}

/** The fingertips' boxes from left to right, where there are several. */
export function findFingertips(capture: SurveyedCapture): Box[] {
  const { survey } = capture;
  const roomSideways = survey.columns >= MIN_SIDEWAYS.columns && survey.rows >= MIN_SIDEWAYS.rows;
  if (survey.columns < MIN_COLUMNS && !roomSideways) return [];
  const columns = Math.ceil(survey.columns / STEP);
  const depth = depths(survey.cells(Plane.Surround, STEP), 0.5, columns);
  const circling = survey.cells(Plane.Circling, STEP);
  for (let i = 0; i < depth.length; i++) if (STEP * depth[i] < STRAIGHT * MIN_CORE_DEPTH) circling[i] = 0;
  const hills = findHills(depth, columns, MIN_SPACING / STEP)
    .flatMap((cells) => partByCores(cells, circling, columns))
    .filter((cells) => cells.length * STEP * STEP >= MIN_AREA);
  if (hills.length < 2) return [];
  const [ridged, ...planes] = [Plane.Traceable, Plane.FlowCos, Plane.FlowSin, Plane.Level].map((plane) =>
    survey.cells(plane, STEP),
  );
  const tips = hills.flatMap((cells): Tip[] => {
    const area = cells.reduce((sum, i) => sum + ridged[i], 0);
    const [cos, sin, level] = planes.map((plane) => cells.reduce((sum, i) => sum + ridged[i] * plane[i], 0) / area);
    const turns = Math.sqrt(cos * cos + sin * sin) < MAX_STRAIGHTNESS;
    const width = cells.reduce((most, i) => Math.max(most, depth[i]), 0);
    return turns && area * STEP * STEP >= MIN_AREA ? [{ cells, width, level }] : [];
  });
  const widest = tips.reduce((most, { width }) => Math.max(most, width), 0);
  const firmest = tips.reduce((most, { level }) => Math.max(most, level), 0);
  const boxes = tips
    .filter(({ width, level }) => width >= MIN_WIDTH_SHARE * widest && level >= MIN_LEVEL_SHARE * firmest)
    .map((tip) => boxOf(capture, tip, depth, columns));
  return boxes.length > 1 ? boxes.sort((a, b) => 2 * (a.x - b.x) + a.width - b.width) : [];
}
