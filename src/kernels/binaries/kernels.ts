import { HEX } from '../../../build/kernels-hex.ts';
import { fromHex } from './from-hex.ts';

/** All the kernels, as bytes to compile or as a module that the runtime has compiled. */
export function binary(): BufferSource | WebAssembly.Module {
  return fromHex(HEX);
}
