/** What each runtime gets in place of src/kernels/binaries, which works anywhere that may compile bytes. */
import { basename } from 'node:path';
import type { Plugin } from 'esbuild';

/**
 * Edge runtimes forbid compiling bytes, so there the host imports a binary as a compiled module. A host that
 * compiles it outside the sandbox gives one that fails the loader's `instanceof`, until it has this realm's prototype.
 */
export function importedBinary(suffix: string): Plugin {
  return {
    name: 'imported-binary',
    setup(bundler): void {
      bundler.onLoad({ filter: /binaries[\\/](kernels|core)\.ts$/ }, ({ path }) => ({
        contents: `import compiled from '../../build/${basename(path, '.ts')}.wasm${suffix}';
          export const binary = () => Object.setPrototypeOf(compiled, WebAssembly.Module.prototype);`,
      }));
      bundler.onResolve({ filter: /build\/(kernels|core)\.wasm/ }, ({ path }) => ({ path, external: true }));
    },
  };
}

/** A loop would take a fifth of Node's time to a first result. */
export const bufferedBinary: Plugin = {
  name: 'buffered-binary',
  setup(bundler): void {
    bundler.onLoad({ filter: /binaries[\\/]from-hex\.ts$/ }, () => ({
      contents: `export const fromHex = (hex) => Buffer.from(hex, 'hex');`,
    }));
  },
};
