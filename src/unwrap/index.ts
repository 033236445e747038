export { type Cloud, MAX_CLOUD_BYTES, MAX_POINTS } from './cloud.ts';
export { readCloud } from './read-cloud.ts';
export { type Calibration, MAX_CALIBRATION_BYTES } from './stereo/calibration.ts';
export { type ReconstructOptions, reconstruct } from './stereo/reconstruct.ts';
export { type UnwrapOptions, unwrap } from './unwrap.ts';
export { writePly } from './write-ply.ts';
