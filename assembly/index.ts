// All of kernels.wasm.
export * from './codecs/index';
export * from './core';
export * from './jpeg/index';
export * from './match/index';
export * from './raster/index';
export * from './unwrap/index';
export * from './wsq/index';
