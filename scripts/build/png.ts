import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/** Each runtime's own zlib compresses to other bytes, so all take the build of jimp's PNG codec that brings its own. */
export const portablePng: Plugin = {
  name: 'portable-png',
  setup(bundler): void {
    bundler.onResolve({ filter: /^@jimp\/pngjs$/ }, () => ({
      path: resolve('node_modules/@jimp/pngjs/dist/browser/index.js'),
      sideEffects: false,
    }));
  },
};
