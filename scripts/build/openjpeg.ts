import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/** In a bundle for an edge runtime, which forbids compiling bytes, the binary is this file beside the targets' folders. */
export const OPENJPEG_FILE = 'openjpeg.wasm';
const OPENJPEG_BINARY = 'node_modules/@cornerstonejs/codec-openjpeg/dist/openjpegwasm_decode.wasm';

/** The start of the binary's memory section, up to its initial size in LEB128: 800 pages, and 128. */
const [SECTION_OF_50_MB, SECTION_OF_8_MB] = ['05070101a006', '050701018001'].map((hex) => Buffer.from(hex, 'hex'));

/** The binary, with a smaller initial memory: 50 MB is much of an edge isolate, and a slap grows it to only 20. */
export function openJpegBinary(): Buffer {
  const binary = readFileSync(OPENJPEG_BINARY);
  const at = binary.indexOf(SECTION_OF_50_MB);
  if (at < 0) throw new Error(`${OPENJPEG_BINARY} no longer starts with 50 MB of memory`);
  SECTION_OF_8_MB.copy(binary, at);
  return binary;
}

/** Where the loader passes over a failure to grow its memory. */
const FAILED_GROWTH = 'updateMemoryViews();return 1}catch(e){';

function loaderAt(path: string): string {
  const loader = readFileSync(path, 'utf8');
  if (!loader.includes(FAILED_GROWTH)) throw new Error(`${path} no longer grows its memory as it did`);
  return loader.replace(FAILED_GROWTH, '$&Module.onMemoryRefused()');
}

/**
 * OpenJPEG's loader guesses at the runtime, and then reads its binary from a path or a URL. Here it sees no runtime,
 * and is handed the binary: inlined, or imported as a compiled module with the host's `importSuffix`.
 */
export function portableOpenJpeg(importSuffix?: string): Plugin {
  const [source, option] =
    importSuffix === undefined
      ? ['./openjpegwasm_decode.wasm', 'wasmBinary: binary']
      : [
          `../${OPENJPEG_FILE}${importSuffix}`,
          'instantiateWasm: (imports, done) => done(new WebAssembly.Instance(binary, imports))',
        ];
  return {
    name: 'portable-openjpeg',
    setup(bundler): void {
      bundler.onResolve({ filter: /^\.\.\/openjpeg\.wasm/ }, ({ path }) => ({ path, external: true }));
      bundler.onLoad({ filter: /openjpegwasm_decode\.wasm$/ }, () => ({
        contents: openJpegBinary(),
        loader: 'binary',
      }));
      bundler.onLoad({ filter: /openjpegwasm_decode\.js$/ }, ({ path }) => ({
        contents: `import binary from '${source}';
          var process, window, document, WorkerGlobalScope, require, module, exports, define, __filename, __dirname;
          ${loaderAt(path)}
          export default (options) => OpenJPEGWASM({ ...options, ${option} });`,
      }));
    },
  };
}
