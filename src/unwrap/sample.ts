import { createRandom, type Random } from '../math/random.ts';
import { type Cloud, checkPointCount, invalidCloud } from './cloud.ts';

/** Enough for about 150 points in each ring of a whole finger. */
const SAMPLE_POINTS = 30_000;
/** Fewer cannot show even a few ridges. */
const MIN_POINTS = 1000;

export interface Sample {
  /** x, y and z in millimetres, in random order, so that any first part is a fair sample too. */
  points: Float64Array;
  /** Each point's number in the cloud. */
  indices: Int32Array;
  /** How many of the cloud's points each one stands for. */
  weight: number;
}

function isMeasured({ points, intensities }: Cloud, i: number): boolean {
  const size = Math.abs(points[3 * i]) + Math.abs(points[3 * i + 1]) + Math.abs(points[3 * i + 2]);
  return size > 0 && Number.isFinite(size + intensities[i]);
}

/** Moves a random choice of `count` values to the start. */
function choose(values: Int32Array, count: number, random: Random): Int32Array {
  for (let i = 0; i < count; i++) {
    const other = i + Math.floor(random() * (values.length - i));
    const value = values[other];
    values[other] = values[i];
    values[i] = value;
  }
  return values.slice(0, count);
}

/** The points that the finger's shape is fitted to. `scale` is the millimetres in one of the cloud's units. */
export function sampleCloud(cloud: Cloud, scale: number): Sample {
  const measured = new Int32Array(cloud.intensities.length);
  let count = 0;
  for (let i = 0; i < measured.length; i++) if (isMeasured(cloud, i)) measured[count++] = i;
  checkPointCount(count);
  if (count < MIN_POINTS) throw invalidCloud(`expected at least ${MIN_POINTS} points, but the cloud has ${count}`);
  const indices = choose(measured.subarray(0, count), Math.min(count, SAMPLE_POINTS), createRandom(1));
  const points = new Float64Array(3 * indices.length);
  for (let i = 0; i < points.length; i++) points[i] = scale * cloud.points[3 * indices[Math.floor(i / 3)] + (i % 3)];
  return { points, indices, weight: count / indices.length };
}
