/** `npm run kiosk [-- FILE]` makes one executable of the command, with Bun as its runtime. dist/ must be built. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { demoFiles } from '../src/cli/commands/serve/demo-files.ts';
import { bareSvm } from './build/bare-svm.ts';
import { portableOpenJpeg } from './build/openjpeg.ts';
import { findProgram, output, programPath } from './programs.ts';

const executable = resolve(process.argv[2] ?? 'kiosk/ridgescore');
const scratch = mkdtempSync(join(tmpdir(), 'ridgescore-kiosk-'));
process.once('exit', () => rmSync(scratch, { recursive: true }));

const pageInside: Plugin = {
  name: 'page-inside',
  setup(bundler): void {
    bundler.onLoad({ filter: /demo-files\.ts$/ }, () => ({
      contents: `export const demoFiles = () => (${JSON.stringify(demoFiles())});`,
    }));
  },
};

const libsvmInside: Plugin = {
  name: 'libsvm-inside',
  setup(bundler): void {
    bundler.onResolve({ filter: /libsvm-package.ts$/ }, () => ({ path: resolve('scripts/kiosk/libsvm-package.js') }));
  },
};

await build({
  entryPoints: ['src/cli/main.ts'],
  outfile: join(scratch, 'ridgescore.js'),
  bundle: true,
  platform: 'node',
  format: 'esm',
  mainFields: ['module', 'main'],
  plugins: [pageInside, libsvmInside, bareSvm, portableOpenJpeg()],
  logLevel: 'warning',
});

if (!findProgram('bun')) output('npm', ['ci', '--prefix', 'tests/runtimes']);
// Left to itself, the executable would obey a .env or bunfig.toml in the folder where it is started.
const flags = [
  '--compile',
  '--bytecode',
  '--format=esm',
  '--no-compile-autoload-dotenv',
  '--no-compile-autoload-bunfig',
];
output(programPath('bun'), ['build', 'ridgescore.js', ...flags, '--outfile', executable], scratch);
console.log(executable);
