import { execSync, spawn, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { SHARED } from '../support/shared.ts';

export const ROOT = join(import.meta.dirname, '../..');

/** Stand-ins that keep an example from reaching a registry, or from starting these tests again. */
const STAND_INS = {
  npm: `case "$1 $2" in
  install\\ * | i\\ * | ci\\ * | test\\ *) ;;
  ${Object.keys(manifest.scripts)
    .map((script) => `'run ${script}'`)
    .join(' | ')}) ;;
  *) echo "no such npm command or script: $*" >&2; exit 1 ;;
esac`,
  npx: 'exec "$@"',
};

export function isOnPath(program) {
  return process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));
}

function openFolder(root, env) {
  const path = mkdtempSync(join(root, 'page-'));
  for (const name of ['samples', 'examples'].filter((name) => existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, name), join(path, name), { recursive: true });
  }
  writeFileSync(join(path, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(path, 'node_modules'));
  symlinkSync(join(root, 'ridgescore'), join(path, 'node_modules/ridgescore'));
  const bash = (script) => ['bash', ['-euo', 'pipefail', '-c', script]];
  const servers = [];
  return {
    path,
    run: (script) => spawnSync(...bash(script), { cwd: path, env, encoding: 'utf8', maxBuffer: 1e8 }),
    /** Resolves to the URL that the server prints. */
    startServer(script) {
      const server = spawn(...bash(`exec 2>&1\n${script}`), { cwd: path, env, detached: true });
      servers.push(server);
      let printed = '';
      return new Promise((resolve, reject) => {
        server.on('close', () => reject(new Error(`The server ended before it gave a URL:\n${printed}`)));
        server.stdout.on('data', (chunk) => {
          printed += chunk;
          const [url] = /http:\/\/(127\.0\.0\.1|localhost):\d+/.exec(printed) ?? [];
          if (url) resolve(url);
        });
      });
    },
    stopServers() {
      for (const { pid, exitCode } of servers) if (exitCode === null) process.kill(-pid);
    },
  };
}

/** Builds a copy of the checkout, so that no other test's packing or building gets in the way. */
export function installPackage() {
  const root = mkdtempSync(join(tmpdir(), 'ridgescore-docs-'));
  const packagePath = join(root, 'ridgescore');
  for (const name of readdirSync(ROOT).filter(
    (name) => !['node_modules', 'dist', '.git', 'tests', 'kiosk'].includes(name),
  )) {
    cpSync(join(ROOT, name), join(packagePath, name), { recursive: true });
  }
  for (const folder of [root, packagePath]) symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  symlinkSync(SHARED, join(root, 'shared'));
  execSync('npm run build:dist', { cwd: packagePath });
  const bin = join(root, 'bin');
  mkdirSync(bin);
  symlinkSync(join(packagePath, manifest.bin.ridgescore), join(bin, 'ridgescore'));
  for (const [name, script] of Object.entries(STAND_INS)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const env = {
    ...process.env,
    RIDGESCORE_DATA: SHARED,
    PATH: [bin, join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  };
  return {
    packagePath,
    openFolder: () => openFolder(root, env),
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}
