import { instantiate, instantiateSync } from '@assemblyscript/loader';
import type { KernelExports } from '../../build/exports.ts';
import { RidgescoreError } from '../error.ts';
import { nameIfOutOfMemory } from './out-of-memory.ts';

/** `kernels.wasm`, compiled or as bytes. */
export type Wasm = WebAssembly.Module | BufferSource;

interface ViewType<View> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
}

/** One instance of the binary with its own memory. Pointers are valid inside the `scoped` call that made them. */
export class Kernels {
  readonly exports: KernelExports;
  /** The survey whose planes the kernels hold, and the top of the memory when it was made. */
  #surveyor?: object;
  #surveyEnd = 0;

  constructor(exports: object) {
    this.exports = exports as KernelExports;
  }

  /** Runs `job`, then frees all that it allocated. */
  scoped<Result>(job: () => Result): Result {
    const position = this.exports.mark();
    try {
      return job();
    } catch (error) {
      throw nameIfOutOfMemory(error);
    } finally {
      this.exports.release(position);
      if (position < this.#surveyEnd) this.#surveyor = undefined;
    }
  }

  /** The kernels hold one survey's planes at a time. */
  lendPlanes(survey: object): void {
    this.#surveyor = survey;
    this.#surveyEnd = this.exports.mark();
  }

  exportsFor(survey: object): KernelExports {
    if (survey !== this.#surveyor) throw new Error('a survey was used after its scope, or after the next one');
    return this.exports;
  }

  /** An aligned block that holds whatever an earlier call left there. */
  alloc(bytes: number): number {
    return this.exports.alloc(bytes);
  }

  /** A window on the memory. Growing the memory empties it, so take it after the last call that allocates. */
  view<View>(type: ViewType<View>, pointer: number, length: number): View {
    return new type(this.exports.memory.buffer, pointer, length);
  }

  /** A copy of a few f32. A typed array of its own would cost more than they took to find. */
  floats(pointer: number, length: number): number[] {
    const view = this.view(Float32Array, pointer, length);
    const values: number[] = [];
    for (let i = 0; i < length; i++) values.push(view[i]);
    return values;
  }

  /** A new block with a copy of `data`. */
  copyIn(data: ArrayBufferView): number {
    const pointer = this.alloc(data.byteLength);
    this.view(Uint8Array, pointer, data.byteLength).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    return pointer;
  }

  get memoryBytes(): number {
    return this.exports.memory.buffer.byteLength;
  }
}

/** The smallest module with a SIMD type: a header and the type of a function that returns a v128. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

export async function instantiateKernels(wasm: Wasm): Promise<Kernels> {
  try {
    // The loader's asynchronous path looks at `Response`, which makes Node load its whole HTTP client (35 ms).
    // Older browsers allow no other path on the main thread.
    const { instance } = 'process' in globalThis ? instantiateSync(wasm) : await instantiate(wasm);
    // The loader's own `exports` wrap each function for optional arguments, which no kernel has.
    return new Kernels(instance.exports);
  } catch (cause) {
    if (WebAssembly.validate(SIMD_PROBE)) throw nameIfOutOfMemory(cause);
    throw new RidgescoreError('no-simd', 'expected WebAssembly with SIMD, but this runtime has none', { cause });
  }
}
