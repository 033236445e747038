import { resolve } from 'node:path';
import type { ImportKind, Plugin } from 'esbuild';

const SUFFIX = '?entry';

/**
 * esbuild makes a chunk for each set of entries that share a file, and counts each `import()` as an entry. That would
 * cut the library's core into 11 files and the command's into 28, each costing Node a millisecond and a page a request.
 * So each entry of these `kinds` is a module of two lines: all of its own file's exports, and the whole of `core`.
 */
export function entriesWith(core: string, kinds: readonly ImportKind[]): Plugin {
  return {
    name: 'entries-with-core',
    setup(bundler): void {
      bundler.onResolve({ filter: /\.ts$/ }, ({ kind, path, resolveDir }) =>
        kinds.includes(kind) ? { path: resolve(resolveDir, path), suffix: SUFFIX } : undefined,
      );
      bundler.onLoad({ filter: /\.ts$/ }, ({ path, suffix }) => {
        if (suffix !== SUFFIX) return undefined;
        return { contents: `export * from ${JSON.stringify(path)};\nimport ${JSON.stringify(resolve(core))};` };
      });
    },
  };
}
