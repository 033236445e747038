import { type BuildOptions, build, type Plugin } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { bareSvm } from './bare-svm.ts';
import { bufferedBinary, importedBinary } from './binary.ts';
import { entriesWith } from './entries.ts';
import { inputsOf } from './notices.ts';
import { portableOpenJpeg } from './openjpeg.ts';
import { inlinedPlanes } from './planes.ts';
import { portablePng } from './png.ts';

/** One folder of dist/, which the export condition of the same name selects. */
interface Target {
  name: string;
  options: BuildOptions;
  entries: Record<string, string>;
  /** What keeps its core in one chunk. */
  wrapper?: Plugin;
}

/** The project's Node, and the first release of each browser that has `Uint8Array.fromBase64`. */
export const OLDEST_RUNTIMES = ['node26', 'chrome140', 'firefox133', 'safari18.2'];

const CORE = 'src/index.ts';
const LIBRARY_ENTRIES = entriesWith(CORE, ['entry-point', 'dynamic-import']);
const PORTABLE_ENTRIES = {
  index: CORE,
  decode: 'src/decode/index.ts',
  encode: 'src/encode/index.ts',
  models: 'src/models/index.ts',
  enrol: 'src/enrol/index.ts',
  unwrap: 'src/unwrap/index.ts',
  languages: 'src/languages/index.ts',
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

/** Writes one target, and returns the paths of the files that went into it. */
export async function bundle({ name, entries, options, wrapper = LIBRARY_ENTRIES }: Target): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: entries,
    outdir: `dist/${name}`,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: OLDEST_RUNTIMES,
    preserveSymlinks: true,
    logLevel: 'warning',
    ...options,
    plugins: [wrapper, ...(options.plugins ?? []), bareSvm, inlinedPlanes],
    metafile: true,
  });
  return inputsOf(metafile);
}
