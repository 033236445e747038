import { spawn } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { listening, output, programPath, QUIET_ENV, ROOT, type Server } from '../../scripts/programs.ts';

/**
 * Bundles examples/edge as `wrangler deploy` does, in a `folder` that has the package, and runs it in workerd
 * on 127.0.0.1 with no way out. `main` is another script to run with the example's settings.
 */
export function startWorker(folder: string, main = 'worker.js', v8Flags: string[] = []): Promise<Server> {
  cpSync(join(ROOT, 'examples/edge'), folder, { recursive: true });
  output(programPath('wrangler'), ['deploy', main, '--dry-run', '--outdir', 'bundle'], folder);
  const binaries = readdirSync(join(folder, 'bundle')).filter((file) => file.endsWith('.wasm'));
  const modules = [
    `(name = "${main}", esModule = embed "bundle/${main}")`,
    ...binaries.map((file) => `(name = "${file}", wasm = embed "bundle/${file}")`),
  ];
  const settings = JSON.parse(readFileSync(join(folder, 'wrangler.jsonc'), 'utf8'));
  writeFileSync(
    join(folder, 'workerd.capnp'),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "main", worker = (modules = [${modules}], compatibilityDate = "${settings.compatibility_date}")),
        (name = "internet", network = (allow = [])),
      ],
      v8Flags = ${JSON.stringify(v8Flags)},
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
    );`,
  );
  const child = spawn(programPath('workerd'), ['serve', 'workerd.capnp', '--control-fd=3'], {
    cwd: folder,
    env: QUIET_ENV,
    stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
  });
  return listening(child, child.stdio[3] as Readable);
}
