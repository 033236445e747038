// The region of interest: the largest dark part of the blurred image, with its holes filled.
import type { Frame } from '../../kernels/frame.ts';
import { darkRuns } from '../../kernels/iso/dark-runs.ts';

/** The pixels of row `y` from `start` up to `end`. */
export interface Run {
  readonly y: number;
  readonly start: number;
  readonly end: number;
  /** Whether it is light, and joined by light to the image's border. */
  outside: boolean;
}

/** Every row in runs, light and dark, from the top left. */
function allRuns(edges: readonly number[][], width: number): { light: Run[]; all: Run[] } {
  const [light, all]: Run[][] = [[], []];
  edges.forEach((row, y) => {
    for (let i = 0, start = 0; i <= row.length; start = row[i++]) {
      const run = { y, start, end: i < row.length ? row[i] : width, outside: false };
      if (run.end === start) continue;
      all.push(run);
      if (i % 2 === 0) light.push(run);
    }
  });
  return { light, all };
}

/** The parts that `runs`, in reading order, make where they touch by a side. */
function connectedParts(runs: readonly Run[]): Run[][] {
  const parents = runs.map((_, i) => i);
  const rootOf = (from: number): number => {
    let i = from;
    for (; parents[i] !== i; i = parents[i]) parents[i] = parents[parents[i]];
    return i;
  };
  let above = 0;
  runs.forEach(({ y, start, end }, i) => {
    if (i > 0 && runs[i - 1].y === y && runs[i - 1].end === start) parents[i] = rootOf(i - 1);
    while (runs[above].y < y - 1 || (runs[above].y < y && runs[above].end <= start)) above++;
    for (let j = above; runs[j].y < y && runs[j].start < end; j++) parents[rootOf(i)] = rootOf(j);
  });
  const parts = new Map<number, Run[]>();
  runs.forEach((run, i) => {
    const root = rootOf(i);
    if (!parts.get(root)?.push(run)) parts.set(root, [run]);
  });
  return [...parts.values()];
}

function boxArea(part: readonly Run[]): number {
  const left = part.reduce((least, { start }) => Math.min(least, start), Infinity);
  const right = part.reduce((most, { end }) => Math.max(most, end), 0);
  return (right - left) * (part[part.length - 1].y + 1 - part[0].y);
}

/** Of the dark parts between `edges`, each with its holes filled, the first with the largest bounding box. */
export function largestFilledPart(edges: readonly number[][], width: number): Run[] {
  const { light, all } = allRuns(edges, width);
  const onBorder = ({ y, start, end }: Run): boolean =>
    y === 0 || y === edges.length - 1 || start === 0 || end === width;
  for (const part of connectedParts(light)) {
    if (part.some(onBorder)) for (const run of part) run.outside = true;
  }
  const parts = connectedParts(all.filter((run) => !run.outside));
  const areas = parts.map(boxArea);
  return parts[areas.indexOf(areas.reduce((most, area) => Math.max(most, area), 0))] ?? [];
}

/** A single line of pixels cannot be blurred, and has no region. */
export function regionOf(frame: Frame): Run[] {
  return Math.min(frame.width, frame.height) < 2 ? [] : largestFilledPart(darkRuns(frame), frame.width);
}
