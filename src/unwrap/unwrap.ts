import * as v from 'valibot';
import type { GreyImage } from '../image/image.ts';
import { WORKING_PPI } from '../image/resolution.ts';
import { readFrame } from '../kernels/frame.ts';
import type { Kernels, Wasm } from '../kernels/kernels.ts';
import { loadKernels } from '../kernels/load.ts';
import { enhanceRidges } from '../kernels/minutiae.ts';
import { type Canvas, fadeEdges, paintPoints, placesOf, unrollPoints } from '../kernels/unwrap.ts';
import { finiteNumber, parse } from '../parse.ts';
import { type Cloud, checkCloud } from './cloud.ts';
import { type Finger, facing, findFinger } from './finger.ts';
import { padAngle } from './pad.ts';
import { planPainting } from './painting.ts';
import { readCloud } from './read-cloud.ts';
import { type Sample, sampleCloud } from './sample.ts';
import { PIXELS_PER_MM, unrollingOf } from './unrolling.ts';
import { moved, times } from './vector.ts';

export interface UnwrapOptions {
  /** Millimetres in one of the cloud's units: 1 by default, and 1000 for metres. */
  scale?: number;
  /** Whether to enhance the ridges with Gabor filters, as by default. Without, the image is the texture itself. */
  enhance?: boolean;
  /** Swaps left and right: for a cloud in left-handed coordinates, or to see the pad as a camera does. */
  mirror?: boolean;
  /** The caller's own copy of `kernels.wasm`, for a strict content security policy. */
  wasm?: Wasm;
}

interface Scan {
  kernels: Kernels;
  cloud: Cloud;
  sample: Sample;
  scale: number;
}

function paint({ kernels, cloud, sample, scale }: Scan, finger: Finger, mirror: boolean): Canvas & { midline: number } {
  const flat = unrollPoints(kernels, cloud.points, unrollingOf(finger, scale, mirror));
  const painting = planPainting(placesOf(flat), cloud.intensities, sample);
  return { ...paintPoints(flat, cloud.intensities, painting), midline: -painting.box.x };
}

/** A finger scanned all the way round, turned so that the cut runs through the nail. */
function turnedToPad(scan: Scan, finger: Finger): Finger {
  const angle = scan.kernels.scoped(() => {
    const { frame, midline } = paint(scan, finger, false);
    return padAngle(frame, midline, finger.radius * PIXELS_PER_MM);
  });
  return facing(scan.sample.points, finger, moved(times(finger.front, Math.cos(angle)), finger.side, Math.sin(angle)));
}

/** A 3D finger, as a cloud or the bytes of a PLY or XYZ file, unrolled into a 500 ppi image like a contact print. */
export async function unwrap(
  source: Cloud | ArrayBuffer | ArrayBufferView,
  options: UnwrapOptions = {},
): Promise<GreyImage> {
  const schema = v.object({
    scale: v.optional(v.pipe(finiteNumber, v.gtValue(0)), 1),
    enhance: v.optional(v.boolean(), true),
    mirror: v.optional(v.boolean(), false),
  });
  const { scale, enhance, mirror } = parse(schema, options, 'invalid-option', 'the options of unwrap');
  const cloud = 'byteLength' in Object(source) ? readCloud(source as ArrayBuffer) : source;
  checkCloud(cloud);
  const sample = sampleCloud(cloud, scale);
  const found = findFinger(sample.points);
  const scan = { kernels: await loadKernels(options.wasm), cloud, sample, scale };
  // The second turn mends the first, whose cut may have run through the pad.
  const canvas = paint(scan, found.closed ? turnedToPad(scan, turnedToPad(scan, found)) : found, mirror);
  const frame = enhance ? enhanceRidges(canvas.frame) : canvas.frame;
  canvas.whitenGaps(frame);
  if (enhance) fadeEdges(frame);
  return { ...readFrame(frame), ppi: WORKING_PPI };
}
