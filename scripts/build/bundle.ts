import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { bareSvm } from './bare-svm.ts';
import { bufferedBinary, importedBinary } from './binary.ts';
import { inputsOf } from './notices.ts';
import { portableOpenJpeg } from './openjpeg.ts';
import { portablePng } from './png.ts';

/** One folder of dist/, which the export condition of the same name selects. */
interface Target {
  name: string;
  options: BuildOptions;
  entries: Record<string, string>;
  /** The file that stays in one chunk with all that it imports. */
  core?: string;
}

const CORE = 'src/index.ts';
const PORTABLE_ENTRIES = {
  index: CORE,
  decode: 'src/decode/index.ts',
  encode: 'src/encode/index.ts',
  models: 'src/models/index.ts',
  enrol: 'src/enrol/index.ts',
  unwrap: 'src/unwrap/index.ts',
  handler: 'src/handler/index.ts',
};
const NODE_ENTRIES = { ...PORTABLE_ENTRIES, index: 'src/node.ts', train: 'src/train/index.ts' };

/** Packages in `dependencies` are loaded from the user's installation. All others are bundled. */
export const NODE_OPTIONS: BuildOptions = {
  platform: 'node',
  mainFields: ['module', 'main'],
  external: Object.keys(manifest.dependencies),
  plugins: [bufferedBinary, portableOpenJpeg(), portablePng],
};

export const TARGETS: Target[] = [
  { name: 'node', entries: NODE_ENTRIES, options: NODE_OPTIONS },
  { name: 'browser', entries: PORTABLE_ENTRIES, options: { plugins: [portableOpenJpeg()] } },
  { name: 'workerd', entries: PORTABLE_ENTRIES, options: { plugins: [importedBinary(''), portableOpenJpeg('')] } },
  {
    name: 'edge-light',
    entries: PORTABLE_ENTRIES,
    options: { plugins: [importedBinary('?module'), portableOpenJpeg('?module')] },
  },
];

/**
 * esbuild makes a chunk for each set of entries that share a file, which would cut the core into a dozen files,
 * each costing Node a millisecond and a page a request. So a file that uses any of the core imports all of it.
 */
async function wholeCore(root: string, options: BuildOptions): Promise<Plugin> {
  const { metafile } = await build({ ...options, write: false, metafile: true });
  const core = new Set([root]);
  for (const file of core) {
    for (const { path, kind, external } of metafile.inputs[file].imports) {
      if (kind === 'import-statement' && !external) core.add(path);
    }
  }
  const users = Object.entries(metafile.inputs)
    .filter(([file, { imports }]) => !core.has(file) && imports.some(({ path }) => core.has(path)))
    .map(([file]) => resolve(file));
  return {
    name: 'whole-core',
    setup(bundler): void {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (!users.includes(path)) return undefined;
        return { contents: `${readFileSync(path, 'utf8')}\nimport ${JSON.stringify(resolve(root))};`, loader: 'ts' };
      });
    },
  };
}

/** Writes one target, and returns the paths of the files that went into it. */
export async function bundle({ name, entries, options, core = CORE }: Target): Promise<string[]> {
  const settings: BuildOptions = {
    entryPoints: entries,
    outdir: `dist/${name}`,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    preserveSymlinks: true,
    logLevel: 'warning',
    ...options,
  };
  const plugins = [...(options.plugins ?? []), bareSvm, await wholeCore(core, settings)];
  const { metafile } = await build({ ...settings, plugins, metafile: true });
  return inputsOf(metafile);
}
