export { patternColours } from './colours';
export { correlatePatches, samplePatches } from './patches';
export { separatePattern } from './pattern';
export { findSquares } from './squares';
export { separateTexture } from './texture';
export { removeTrace } from './trace';
export { shadeCell, wrapTexture } from './wrap';
