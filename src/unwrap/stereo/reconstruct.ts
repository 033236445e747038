import * as v from 'valibot';
import { checkImage, type Image } from '../../image/image.ts';
import type { Kernels, Wasm } from '../../kernels/kernels.ts';
import { sharedKernels } from '../../kernels/load.ts';
import { finiteNumber, parse } from '../../parse.ts';
import type { Cloud } from '../cloud.ts';
import { type Calibration, readCalibration } from './calibration.ts';
import type { Rig } from './camera.ts';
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
  /** The caller's own copy of `kernels.wasm`, for a strict content security policy. Only the first call loads it. */
  wasm?: Wasm;
}

function cloudOf(kernels: Kernels, pictures: readonly Image[], rig: Rig): Cloud {
  const rectified = rectify(rig);
  const [left, right] = ['left', 'right'].map((name, i) => readView(kernels, pictures[i], name, rig[i], rectified));
  if (pictures[0].data.every((value, i) => value === pictures[1].data[i])) {
    throw invalidCapture('expected the pictures of two cameras, but got the same one twice');
  }
  const landmarks = findLandmarks(pairSquares(left, right), rig);
  const squareMm = (left.side * (Math.hypot(...landmarks.origin) - landmarks.radius)) / rig[0].matrix[0];
  return wrapSurface(fitSurface(landmarks, squareMm), rig, [left.texture, right.texture]);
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
  const kernels = await sharedKernels(options.wasm);
  return kernels.scoped(() => cloudOf(kernels, [left, right], rig));
}
