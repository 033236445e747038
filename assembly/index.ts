// All of kernels.wasm.
export * from './core';
export * from './match/index';
export * from './raster/index';
export * from './unwrap/index';
export * from './wsq/index';
