// What a scorer calls. Compiled by itself as core.wasm, it keeps the main entry small.
export * from './cells/gradient-sums';
export * from './fingers/index';
export * from './image/frame';
export * from './image/resample';
export { wrapAround } from './image/row-match';
export * from './image/seams';
export * from './image/tints';
export * from './image/trim';
export * from './iso/index';
export * from './labati/index';
export { alloc, mark, release } from './memory';
export * from './minutiae/index';
export * from './ridge/index';
export * from './xie/index';
