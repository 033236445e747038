import { type BuildOptions, build, type Plugin } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { bareSvm } from './bare-svm.ts';
import { bufferedBinary, importedBinary } from './binary.ts';
import { entriesWith } from './entries.ts';
import { inputsOf } from './notices.ts';
import { portableOpenJpeg } from './openjpeg.ts';
import { inlinedPlanes } from './planes.ts';
import { portablePng } from './png.ts';

/** Entries for the folder `name` of dist/, which an export condition selects. */
interface Target {
  name: string;
  options: BuildOptions;
  entries: Record<string, string>;
}

/** The project's Node, and the first release of each browser that has `Uint8Array.fromBase64`. */
export const OLDEST_RUNTIMES = ['node26', 'chrome140', 'firefox133', 'safari18.2'];

const CORE = 'src/index.ts';
const WITH_CORE = entriesWith(CORE, ['entry-point', 'dynamic-import']);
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
export function nodeOptions(withCore: Plugin): BuildOptions {
  return {
    platform: 'node',
    mainFields: ['module', 'main'],
    external: Object.keys(manifest.dependencies),
    plugins: [withCore, bufferedBinary, portableOpenJpeg(), portablePng],
  };
}

function portable(name: string, ...plugins: Plugin[]): Target {
  return { name, entries: PORTABLE_ENTRIES, options: { plugins: [WITH_CORE, ...plugins] } };
}

export const TARGETS: Target[] = [
  { name: 'node', entries: NODE_ENTRIES, options: nodeOptions(WITH_CORE) },
  portable('browser', portableOpenJpeg()),
  portable('workerd', importedBinary(''), portableOpenJpeg('')),
  portable('edge-light', importedBinary('?module'), portableOpenJpeg('?module')),
  // They share nothing with the core, a page may want them without it, and they are the same in every runtime.
  { name: 'languages', entries: { index: 'src/languages/index.ts' }, options: {} },
];

/** Writes one target, and returns the paths of the files that went into it. */
export async function bundle({ name, entries, options }: Target): Promise<string[]> {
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
    plugins: [...(options.plugins ?? []), bareSvm, inlinedPlanes],
    metafile: true,
  });
  return inputsOf(metafile);
}
