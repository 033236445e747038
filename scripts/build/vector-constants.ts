import binaryen from 'assemblyscript/binaryen';

const { SIMD128, MutableGlobals, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt } = binaryen.Features;
/** All zeros and all ones take one instruction anyway. */
const TRIVIAL = /^(0x0+ ?){4}$|^(0xf{8} ?){4}$/;

/**
 * The binary with each vector constant in a mutable global. V8 builds a constant anew from integer registers at every
 * use, in a loop too, where a global costs it one load.
 */
export function withLoadedConstants(wasm: Uint8Array): Uint8Array {
  const text = binaryen.readBinary(wasm).emitText();
  const [globalsAt, codeAt] = ['\n (memory ', '\n (func '].map((start) => text.indexOf(start));
  const names = new Map<string, string>();
  const code = text.slice(codeAt).replace(/\(v128\.const i32x4 ([^)]*)\)/g, (constant, lanes) => {
    return TRIVIAL.test(lanes) ? constant : `(global.get ${names.getOrInsert(constant, `$constant${names.size}`)})`;
  });
  const globals = [...names].map(([constant, name]) => `\n (global ${name} (mut v128) ${constant})`).join('');
  const module = binaryen.parseText(text.slice(0, globalsAt) + globals + text.slice(globalsAt, codeAt) + code);
  module.setFeatures(SIMD128 | MutableGlobals | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt);
  if (!module.validate()) throw new Error('the kernels are invalid with their constants in globals');
  return module.emitBinary();
}
