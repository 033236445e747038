import { BASE64 } from '../../../build/kernels-base64.ts';
import { fromBase64 } from './from-base64.ts';

/** All the kernels, as bytes to compile or as a module that the runtime has compiled. */
export function binary(): BufferSource | WebAssembly.Module {
  return fromBase64(BASE64);
}
