export { crc32 } from './checksums';
export { inflate } from './inflate';
export { scatterPass } from './interlace';
export { undoLzw } from './lzw';
export { addLeft, addLeftWords } from './predictor';
export { undoBmpRuns, undoPackBits } from './runs';
export { unfilter } from './unfilter';
