import { type BuildOptions, build } from 'esbuild';
import { bareSvm } from './bare-svm.ts';
import { OLDEST_RUNTIMES } from './bundle.ts';
import { inputsOf } from './notices.ts';
import { portableOpenJpeg } from './openjpeg.ts';

async function bundle(files: string[], options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: files.map((file) => `demo/${file}`),
    outdir: 'dist/demo',
    bundle: true,
    minify: true,
    format: 'esm',
    target: OLDEST_RUNTIMES,
    logLevel: 'warning',
    ...options,
    metafile: true,
  });
  return inputsOf(metafile);
}

/** Writes the demo page as static files, and returns the paths of the files that went into it. */
export async function bundleDemo(): Promise<string[]> {
  const inputs = await Promise.all([
    bundle(['index.html', 'icon.svg', 'style.css', 'page.ts'], {
      loader: { '.html': 'copy', '.svg': 'copy', '.png': 'base64' },
      splitting: true,
    }),
    // In one piece with every codec, so that an open page needs no server, and no request tells it a file's format.
    bundle(['worker.ts'], { plugins: [bareSvm, portableOpenJpeg()] }),
  ]);
  return inputs.flat();
}
