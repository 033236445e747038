/** `npm run kiosk [-- [--target NAME] FILE]` makes one executable of the command, with Bun as its runtime. dist/ must be built. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, type Plugin } from 'esbuild';
import { demoFiles } from '../src/cli/commands/serve/demo-files.ts';
import { bareSvm } from './build/bare-svm.ts';
import { portableOpenJpeg } from './build/openjpeg.ts';
import { findProgram, output, programPath } from './programs.ts';

/** Bun's name for each system, which is also in the name of the package that holds its runtime. */
const TARGETS: Record<string, string> = {
  'linux-x64': 'linux-x64',
  'linux-arm64': 'linux-aarch64',
  'windows-x64': 'windows-x64',
};

const {
  values: { target },
  positionals,
} = parseArgs({ options: { target: { type: 'string' } }, allowPositionals: true });
if (target !== undefined && !Object.hasOwn(TARGETS, target)) {
  console.error(`expected one of ${Object.keys(TARGETS).join(', ')} for --target, but got "${target}"`);
  process.exit(2);
}
const extension = (target ?? process.platform).startsWith('win') ? '.exe' : '';
const executable = resolve(
  `${positionals[0]?.replace(/\.exe$/, '') ?? join('kiosk', target ?? '', 'ridgescore')}${extension}`,
);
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

/** The flags for another system. Its runtime comes through npm, so that the user's registry and cache serve it. */
function crossFlags(system: string): string[] {
  const name = `@oven/bun-${system}`;
  const version = output(programPath('bun'), ['--version']).trim();
  // npm installs a package for another system only by force.
  output('npm', ['install', '--prefix', scratch, '--force', '--ignore-scripts', `${name}@${version}`]);
  const runtime = join(scratch, 'node_modules', name, `bin/bun${extension}`);
  return [`--target=bun-${system}`, `--compile-executable-path=${runtime}`];
}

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
  ...(target ? crossFlags(TARGETS[target]) : []),
];
output(programPath('bun'), ['build', 'ridgescore.js', ...flags, '--outfile', executable], scratch);
console.log(executable);
