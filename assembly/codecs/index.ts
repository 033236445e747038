export { crc32 } from './checksums';
export { inflate } from './inflate';
export { scatterPass } from './interlace';
export { undoLzw } from './lzw';
export { addLeft, addLeftWords, unfilter } from './prediction';
export { undoBmpRuns, undoPackBits } from './runs';
