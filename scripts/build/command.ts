import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { bundle, nodeOptions } from './bundle.ts';
import { entriesWith } from './entries.ts';

const IMPORT_META = `const importMeta = {
  get url() { return importMeta.resolve(__filename); },
  resolve: (name) => require('node:url').pathToFileURL(require.resolve(name)).href,
};`;

function commonJs(module: string): string {
  return transformSync(module, {
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { 'import.meta': 'importMeta' },
    banner: `'use strict';\n${IMPORT_META}`,
  }).code;
}

/**
 * Writes the command to `outdir`, and returns the paths of the files that went into it. It is CommonJS, which spares
 * each run and each thread the start of Node's module loader. esbuild splits only ES modules, so each chunk is converted.
 */
export async function bundleCommand(outdir: string): Promise<string[]> {
  const inputs = await bundle({
    name: 'command',
    entries: { cli: 'src/cli/main.ts' },
    options: {
      ...nodeOptions(entriesWith('src/cli/commands/score.ts', ['dynamic-import'])),
      outdir,
      outExtension: { '.js': '.cjs' },
    },
  });
  for (const name of readdirSync(outdir).filter((file) => file.endsWith('.cjs'))) {
    const path = join(outdir, name);
    writeFileSync(path, commonJs(readFileSync(path, 'utf8')));
  }
  return inputs;
}
