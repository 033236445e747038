import type { GreyImage } from '../src/image/image.ts';
import { quantileOfCounts } from '../src/math/statistics.ts';
import { blur, clamp, type Plane, planeOf, smoothstep } from './plane.ts';

/** A capture taken apart, so that a fault can be put into a print from any sensor. */
export interface Ink {
  /** 0 in a valley or on the bare platen, 1 on a ridge. */
  ridges: Plane;
  /** 1 where there are ridges nearby, 0 on the bare platen. */
  contact: Plane;
  /** The grey that each pixel would have with no ridge on it. */
  valleys: Plane;
  /** The grey of the darker ridges. */
  ridgeGrey: number;
  platenGrey: number;
}

/** Pixels either side: half a ridge period at 500 ppi, so that a window holds a ridge and a valley. */
const REACH = 5;
/** Greys between ridge and valley below which a flat image's noise would pass for ridges. */
const LEAST_CONTRAST = 24;

/** The value that `share` of `values` lie below, to the nearest whole number. No value may be negative. */
export function greyQuantile(values: ArrayLike<number>, share: number): number {
  const counts: number[] = [];
  for (let index = 0; index < values.length; index++) {
    const value = Math.round(values[index]);
    while (counts.length <= value) counts.push(0);
    counts[value]++;
  }
  return quantileOfCounts(counts, share);
}

/** The lightest (`sign` 1) or darkest (-1) grey within `REACH`. */
function envelope(plane: Plane, sign: 1 | -1): Plane {
  const alongRowsAndTranspose = ({ data, width, height }: Plane): Plane => {
    const result = new Float32Array(width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const last = y * width + Math.min(width - 1, x + REACH);
        let extreme = sign * data[last];
        for (let index = y * width + Math.max(0, x - REACH); index < last; index++) {
          if (sign * data[index] > extreme) extreme = sign * data[index];
        }
        result[x * height + y] = sign * extreme;
      }
    }
    return { data: result, width: height, height: width };
  };
  return alongRowsAndTranspose(alongRowsAndTranspose(plane));
}

/** One print often gets many faults, and taking it apart is most of their work. */
let latest: { image: GreyImage; ink: Ink }[] = [];

/** Takes the ridges to be darker than the valleys. */
export function findInk(image: GreyImage): Ink {
  const found = latest.find((one) => one.image === image) ?? { image, ink: separateInk(image) };
  latest = [found, ...latest.filter((one) => one !== found).slice(0, 1)];
  return found.ink;
}

function separateInk(image: GreyImage): Ink {
  const smooth = blur(image, 0.8);
  const lightest = envelope(smooth, 1);
  const valleys = blur(lightest, 2);
  // A closing and an opening differ across ridges but not across a lone edge, such as the rim of a sensor's window.
  const closed = envelope(lightest, -1);
  const opened = envelope(envelope(smooth, -1), 1);
  const swing = blur(
    planeOf(image, (_x, _y, index) => closed.data[index] - opened.data[index]),
    2,
  );
  const contrast = Math.max(LEAST_CONTRAST, greyQuantile(swing.data, 0.95));
  const contact = planeOf(image, (_x, _y, index) => smoothstep(0.15, 0.4, swing.data[index] / contrast));
  const ridges = planeOf(image, (_x, _y, index) => {
    const depth = (valleys.data[index] - smooth.data[index]) / Math.max(swing.data[index], 0.4 * contrast);
    return clamp(depth, 0, 1) * contact.data[index];
  });
  const bare = image.data.filter((_, index) => contact.data[index] === 0);
  const touched = image.data.filter((_, index) => contact.data[index] > 0.5);
  return {
    ridges,
    contact,
    valleys,
    ridgeGrey: greyQuantile(touched.length > 0 ? touched : image.data, 0.05),
    // Where the finger covers the sensor, its valleys are the only sight of the platen.
    platenGrey: bare.length > image.data.length / 20 ? greyQuantile(bare, 0.5) : greyQuantile(image.data, 0.95),
  };
}
