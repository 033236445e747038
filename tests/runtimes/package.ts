/** The package as its users get it. dist/ must be built. */
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { listening, output, QUIET_ENV, ROOT, type Server } from '../../scripts/programs.ts';

/** Packs dist/ as it is into `folder`, and gives the tarball's path. */
export function pack(folder: string): string {
  const [{ filename }] = JSON.parse(
    output('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', folder]),
  );
  return join(folder, filename);
}

/** Makes `folder` a project that has the package, by default from a new tarball. */
export function install(folder: string, source: string = pack(folder)): void {
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  output('npm', ['install', '--prefer-offline', source], folder);
}

/** What a browser's bundler makes of all that an entry exports, for a project in `folder`. */
export function bundleOf(entry: string, folder: string = ROOT): { text: string; gzippedBytes: number } {
  const stdin = { contents: `export * from '${entry}';`, resolveDir: folder };
  const [{ text }] = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles;
  return { text, gzippedBytes: gzipSync(text, { level: 9 }).length };
}

/** `ridgescore serve`, on a free port of 127.0.0.1. */
export function serve(args: string[] = [], v8Flags: string[] = [], env: object = {}): Promise<Server> {
  const command = [...v8Flags, join(ROOT, 'dist/command/cli.cjs'), 'serve', '--port', '0', ...args];
  const child = spawn(process.execPath, command, { env: { ...QUIET_ENV, ...env } });
  return listening(child, child.stdout);
}
