import { HEX } from '../../../build/core-hex.ts';
import { fromHex } from './from-hex.ts';

/** The kernels that a scorer calls, as bytes to compile or as a module that the runtime has compiled. */
export function binary(): BufferSource | WebAssembly.Module {
  return fromHex(HEX);
}
