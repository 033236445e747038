// The surface as a cloud that is dense enough for ridges.
import { type Cell, type Corner, type Texture, wrapTexture } from '../../kernels/stereo.ts';
import { type Cloud, checkPointCount } from '../cloud.ts';
import { PIXELS_PER_MM } from '../unrolling.ts';
import { pixelOf, type Rig } from './camera.ts';
import type { Surface } from './surface.ts';

/** Points to lay from one corner to another: one for each pixel of the unwrapped print. */
function stepsBetween(a: Corner, b: Corner): number {
  return Math.max(1, Math.round(PIXELS_PER_MM * Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])));
}

export function wrapSurface(surface: Surface, rig: Rig, textures: readonly Texture[]): Cloud {
  const isSeen = (corner: Corner): boolean =>
    textures.every(({ box }, view) => {
      const [x, y] = [corner[4 + 2 * view] - box.x, corner[5 + 2 * view] - box.y];
      return x >= 0 && x < box.width && y >= 0 && y < box.height;
    });
  const nodes = surface.map((row) =>
    row.map((point) => {
      const corner = point && [...point, 0, ...pixelOf(rig[0], point), ...pixelOf(rig[1], point)];
      return corner && isSeen(corner) ? corner : undefined;
    }),
  );
  const cells: Cell[] = [];
  for (let row = 1; row < nodes.length; row++) {
    for (let column = 1; column < nodes[row].length; column++) {
      const [a, b, c, d] = [
        nodes[row - 1][column - 1],
        nodes[row - 1][column],
        nodes[row][column - 1],
        nodes[row][column],
      ];
      if (a && b && c && d)
        cells.push({ corners: [a, b, c, d], columns: stepsBetween(a, b), rows: stepsBetween(a, c) });
    }
  }
  const count = cells.reduce((total, { columns, rows }) => total + columns * rows, 0);
  checkPointCount(count);
  return wrapTexture(textures, cells, count);
}
