import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { contentBox, loadRows, part } from '../../src/kernels/frame.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { imageOf } from '../../synth/plane.ts';
import { anyImage, noiseImage, pixel, poison } from '../support/images.ts';
import { padded } from '../support/scenes.ts';
import { trimmed } from '../support/trim-oracle.ts';

const kernels = await loadKernels();
const boxOf = (image, within = { x: 0, y: 0, ...image }) => {
  poison(kernels, image.data[0], 1 << 16);
  return kernels.scoped(() => contentBox(part(loadRows(kernels, image), within)));
};

const margin = fc.nat(40);
/** A frame of one grey, or of the repeated border. */
const padding = fc.tuple(fc.tuple(margin, margin, margin, margin), fc.option(fc.nat(255), { nil: undefined, freq: 2 }));

it('trims frames within frames as the oracle does', async () => {
  await fc.assert(
    fc.property(anyImage(40), fc.array(padding, { maxLength: 3 }), (content, frames) => {
      const image = frames.reduce((inner, [margins, grey]) => padded(inner, margins, grey), content);
      expect(boxOf(image)).toEqual(trimmed(image));
    }),
    { numRuns: 150 },
  );
});

it('trims sparse specks as the oracle does', async () => {
  await fc.assert(
    fc.property(anyImage(70), fc.nat(8), (noise, share) => {
      const image = imageOf(noise, (x, y) => (pixel(noise, x, y) < share ? 0 : 255));
      expect(boxOf(image)).toEqual(trimmed(image));
    }),
    { numRuns: 150 },
  );
});

it('finds the content inside a margin of one grey', () => {
  expect(boxOf(padded(noiseImage(37, 21, 1), [16, 3, 33, 0], 255))).toEqual({ x: 16, y: 3, width: 37, height: 21 });
});

it('leaves one pixel of a blank image', () => {
  expect(boxOf(imageOf({ width: 50, height: 70 }, () => 9))).toMatchObject({ width: 1, height: 1 });
});

it('looks at nothing outside a part of an image', () => {
  const image = padded(noiseImage(20, 20, 2), [5, 6, 7, 8], 255);
  const around = imageOf({ width: 80, height: 60 }, (x, y) =>
    x >= 9 && y >= 4 && x < 9 + image.width && y < 4 + image.height ? pixel(image, x - 9, y - 4) : (x * y) % 251,
  );
  expect(boxOf(around, { ...image, x: 9, y: 4 })).toEqual({ x: 5, y: 6, width: 20, height: 20 });
});
