import * as v from 'valibot';
import { checkImage, type Image } from '../../image/image.ts';
import type { Wasm } from '../../kernels/kernels.ts';
import { loadKernels } from '../../kernels/load.ts';
import { finiteNumber, parse } from '../../parse.ts';
import type { Cloud } from '../cloud.ts';
import { type Calibration, readCalibration } from './calibration.ts';
import { findLandmarks } from './landmarks.ts';
import { pairSquares } from './pairing.ts';
import { rectify } from './rectify.ts';
import { invalidCapture } from './refusals.ts';
import { fitSurface } from './surface.ts';
import { readView } from './view.ts';
import { wrapSurface } from './wrapping.ts';

export interface ReconstructOptions {
  /** Millimetres in the unit of the calibration's `T`: 1 by default, and 1000 for metres. */
  scale?: number;
  /** The caller's own copy of `kernels.wasm`, for a strict content security policy. */
  wasm?: Wasm;
}

/**
 * A 3D finger from the RGBA pictures of two calibrated cameras, with blue and green squares projected on it (Donida Labati
 * et al. 2012, section III-A). The points are in mm in the left camera's frame, and their greys from 0 to 255, ridges dark.
 */
export async function reconstruct(
  left: Image,
  right: Image,
  calibration: Calibration,
  options: ReconstructOptions = {},
): Promise<Cloud> {
  const schema = v.object({ scale: v.optional(v.pipe(finiteNumber, v.gtValue(0)), 1) });
  const { scale } = parse(schema, options, 'invalid-option', 'the options of reconstruct');
  checkImage(left);
  checkImage(right);
  const rig = readCalibration(calibration, scale);
  const [kernels, rectified] = [await loadKernels(options.wasm), rectify(rig)];
  const views = [
    readView(kernels, left, 'left', rig[0], rectified),
    readView(kernels, right, 'right', rig[1], rectified),
  ];
  if (left.data.every((value, i) => value === right.data[i])) {
    throw invalidCapture('expected the pictures of two cameras, but got the same one twice');
  }
  const landmarks = findLandmarks(pairSquares(views[0], views[1]), rig);
  const square = (views[0].side * (Math.hypot(...landmarks.origin) - landmarks.radius)) / rig[0].matrix[0];
  return wrapSurface(
    fitSurface(landmarks, square),
    rig,
    views.map(({ texture }) => texture),
  );
}
