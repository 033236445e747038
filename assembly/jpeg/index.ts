export { rgbaFromPlanes } from './colours';
export { inverseDct } from './dct';
export { decodeLosslessScan } from './lossless';
export { prepareCodes } from './reader';
export { decodeScan } from './scan';
