import { type Cloud, checkCloud } from './cloud.ts';

/** Three floats and three bytes. */
const VERTEX_BYTES = 15;

/** A binary PLY file with grey vertex colours, which MeshLab shows. The intensities must run from 0 to 255. */
export function writePly(cloud: Cloud, comment = ''): Uint8Array {
  checkCloud(cloud);
  const { points, intensities } = cloud;
  const lines = [
    'ply',
    'format binary_little_endian 1.0',
    ...(comment.match(/.+/g) ?? []).map((line) => `comment ${line}`),
    `element vertex ${intensities.length}`,
    ...['x', 'y', 'z'].map((name) => `property float ${name}`),
    ...['red', 'green', 'blue'].map((name) => `property uchar ${name}`),
    'end_header\n',
  ];
  const header = new TextEncoder().encode(lines.join('\n'));
  const file = new Uint8ClampedArray(header.length + VERTEX_BYTES * intensities.length);
  file.set(header);
  const view = new DataView(file.buffer);
  for (let i = 0, at = header.length; i < intensities.length; i++, at += VERTEX_BYTES) {
    for (let k = 0; k < 3; k++) {
      view.setFloat32(at + 4 * k, points[3 * i + k], true);
      file[at + 12 + k] = intensities[i];
    }
  }
  return new Uint8Array(file.buffer);
}
