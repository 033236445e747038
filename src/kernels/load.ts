import { binary } from './binaries/kernels.ts';
import { instantiateKernels, type Kernels, type Wasm } from './kernels.ts';

/** An instance of all the kernels. The main entry does not import this file, and so holds only the scorer's. */
export function loadKernels(wasm: Wasm = binary()): Promise<Kernels> {
  return instantiateKernels(wasm);
}

let shared: Kernels | undefined;

/**
 * One instance for all who leave nothing in it from one call to the next. Each use is synchronous, so calls cannot
 * interleave, and its memory, which never shrinks, is that of the largest job and not their sum.
 */
export async function sharedKernels(wasm?: Wasm): Promise<Kernels> {
  shared ??= await loadKernels(wasm);
  return shared;
}
