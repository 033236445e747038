import { noiseImage } from '../support/images.ts';
import { drawn } from './oracles.ts';

/** A noisy oval of uneven rings on white, with a bare patch in it and a smudge beside it. */
export function whorl() {
  const [width, height] = [301, 367];
  const noise = noiseImage(width, height, 5).data;
  const image = drawn(width, height, (x, y) => {
    const radius = Math.hypot(1.3 * (x - 140), y - 190);
    if (Math.hypot(x - 275, y - 30) < 18) return 60;
    if (radius > 160 || Math.hypot(x - 110, y - 230) < 30) return 255;
    const phase = 0.66 * radius + 2 * Math.sin(x / 13) * Math.cos(y / 17);
    return 40 + 60 * (1 + Math.sin(phase)) + (noise[y * width + x] * x) / 800;
  });
  return { ...image, ppi: 500 };
}
