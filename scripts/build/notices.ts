import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

const LICENCE_FILE = /^(licen[cs]e|notice|copying|readme\.ijg)/i;
/** Its standard library is compiled into the kernels, so no bundler sees it. */
const COMPILER = 'node_modules/assemblyscript';

/** The licences that a package's own files lack. tests/deploy/package.test.ts finds a package that has none. */
const LACKING: Record<string, string> = {
  '@assemblyscript/loader': `${COMPILER}/LICENSE`,
  '@cornerstonejs/codec-openjpeg': 'scripts/build/licences/openjpeg.txt',
  pako: 'scripts/build/licences/zlib.txt',
};

function notice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const own = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const paths = own.map((file) => join(folder, file)).concat(LACKING[name] ?? []);
  return [`${name} ${version} (${license})`, ...paths.map((path) => readFileSync(path, 'utf8').trim())].join('\n\n');
}

/** The whole licence of every package that one of the bundled `files` belongs to. */
export function licenceNotices(files: string[]): string {
  const packages = files.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const notices = [...new Set([COMPILER, ...packages])].sort().map(notice);
  return `${['ridgescore bundles code from these packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

/** The files whose code is in a bundle. */
export function inputsOf({ outputs }: Metafile): string[] {
  return Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
}
