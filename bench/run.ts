/** `npm run bench -- [suite...] [--write]` prints the tables of docs/reference/benchmarks.md. `--write` also puts them there. */
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { fillPlace } from '../scripts/pages.ts';
import { figure, note } from './harness.ts';

/** Each module exports `run`, which prints its tables. */
const SUITES: Record<string, () => Promise<{ run(): Promise<void> }>> = {
  scoring: () => import('./scoring.ts'),
  command: () => import('./command.ts'),
  decoding: () => import('./decoding.ts'),
  encoding: () => import('./encoding.ts'),
  matrix: () => import('./matrix.ts'),
  scale: () => import('./scale.ts'),
  kernels: () => import('./kernels.ts'),
  xie: () => import('./xie.ts'),
  labati: () => import('./labati.ts'),
  iso: () => import('./iso.ts'),
  minutiae: () => import('./minutiae.ts'),
  matching: () => import('./matching.ts'),
  slaps: () => import('./slaps.ts'),
  unwrap: () => import('./unwrap.ts'),
  reconstruct: () => import('./reconstruct.ts'),
  handler: () => import('./handler.ts'),
  deploy: () => import('./deploy.ts'),
};

function runApart(name: string): string | undefined {
  const start = performance.now();
  const { status, stdout } = spawnSync(process.execPath, [process.argv[1], '--here', name], {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  process.stdout.write(stdout);
  console.error(`${name} ${status === 0 ? 'took' : 'FAILED after'} ${figure((performance.now() - start) / 1000)} s\n`);
  return status === 0 ? stdout : undefined;
}

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' }, here: { type: 'string' } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`expected a suite out of ${Object.keys(SUITES).join(', ')}, but got "${unknown}"`);
  process.exit(2);
}
if (values.here) {
  await (await SUITES[values.here]()).run();
} else {
  const machine = `Measured on ${availableParallelism()} cores of ${cpus()[0].model}, with Node ${process.versions.node}.`;
  note(machine);
  if (values.write) fillPlace('machine', machine);
  // A process for each, so that no suite meets the heap or the optimised code that another left.
  for (const name of names) {
    const tables = runApart(name);
    if (tables === undefined) process.exitCode = 1;
    else if (values.write) fillPlace(name, tables);
  }
}
