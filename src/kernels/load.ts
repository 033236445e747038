import { binary } from './binaries/kernels.ts';
import { instantiateKernels, type Kernels, type Wasm } from './kernels.ts';

/** An instance of all the kernels. The main entry does not import this file, and so holds only the scorer's. */
export function loadKernels(wasm: Wasm = binary()): Promise<Kernels> {
  return instantiateKernels(wasm);
}
