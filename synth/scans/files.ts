// A cloud as a scanner saves it, for tests and benchmarks.
import type { Cloud } from '../../src/unwrap/cloud.ts';

/** A line for each point: x, y and z to a tenth of a micrometre, and the intensity. */
export function xyzFile({ points, intensities }: Cloud): Uint8Array {
  const line = (intensity: number, i: number): string =>
    `${points[3 * i].toFixed(4)} ${points[3 * i + 1].toFixed(4)} ${points[3 * i + 2].toFixed(4)} ${intensity}\n`;
  return Buffer.from(Array.from(intensities, line).join(''));
}

export function plyFile(cloud: Cloud, format: 'ascii' | 'binary_little_endian'): Uint8Array {
  const { points, intensities } = cloud;
  const properties = ['x', 'y', 'z', 'intensity'].map((name) => `property float ${name}\n`).join('');
  const header = Buffer.from(
    `ply\nformat ${format} 1.0\nelement vertex ${intensities.length}\n${properties}end_header\n`,
  );
  if (format === 'ascii') return Buffer.concat([header, xyzFile(cloud)]);
  const rows = Float32Array.from({ length: 4 * intensities.length }, (_, i) =>
    i % 4 === 3 ? intensities[i >> 2] : points[i - (i >> 2)],
  );
  return Buffer.concat([header, new Uint8Array(rows.buffer)]);
}
