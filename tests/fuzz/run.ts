/**
 * `npm run fuzz [-- --count N --first N PARSER...]`. Each parser runs in a process of its own, which fails if a case
 * passes the cap on time, or the process that on memory.
 */
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { fuzz } from './cases.ts';
import { TARGETS } from './targets.ts';

/** Of processor time, so that a busy machine fails nothing. */
const MAX_CASE_MS = 2000;
/** Growth of the resident size: what an edge runtime gives a whole isolate. */
const MAX_GROWTH_MB = 128;

/** A case that hangs never gives the thread back, so another thread watches its number. */
const WATCHDOG = `
  const { workerData: current } = require('node:worker_threads');
  const used = () => { const { user, system } = process.cpuUsage(); return (user + system) / 1000; };
  let [watched, since] = [-1, 0];
  setInterval(() => {
    if (current[0] !== watched) [watched, since] = [current[0], used()];
    if (watched < 0 || used() - since < ${MAX_CASE_MS}) return;
    require('node:fs').writeSync(2, 'Case ' + watched + ' took more than ${MAX_CASE_MS} ms\\n');
    process.kill(process.pid, 'SIGKILL');
  }, 100);`;

async function runHere(name, first, count) {
  const current = new Int32Array(new SharedArrayBuffer(4)).fill(-1);
  new Worker(WATCHDOG, { eval: true, workerData: current }).unref();
  let [restingMb, growthMb] = [0, 0];
  const onCase = (index) => {
    const peakMb = process.resourceUsage().maxRSS / 1024;
    restingMb ||= process.memoryUsage.rss() / 2 ** 20;
    growthMb = peakMb - restingMb;
    if (growthMb > MAX_GROWTH_MB) throw new Error(`Memory grew by ${Math.round(growthMb)} MB up to case ${index - 1}`);
    current[0] = index;
  };
  const outcomes = await fuzz(name, { first, count, onCase });
  onCase(first + count);
  const counts = Object.entries(outcomes).map(([outcome, times]) => `${times} ${outcome}`);
  console.log(`${name}: ${counts.join(', ')}; memory grew by ${Math.round(growthMb)} MB`);
}

const { values, positionals } = parseArgs({
  options: { count: { type: 'string', default: '100000' }, first: { type: 'string', default: '0' } },
  allowPositionals: true,
});
const [first, count] = [values.first, values.count].map(Number);
const names = positionals.length > 0 ? positionals : Object.keys(TARGETS);
if (!names.every((name) => name in TARGETS) || !(count >= 1 && first >= 0)) {
  throw new Error(`Expected a count, a first case and any of ${Object.keys(TARGETS).join(', ')}`);
}
if (names.length === 1) await runHere(names[0], first, count);
else {
  for (const name of names) {
    const args = [process.argv[1], name, `--first=${first}`, `--count=${count}`];
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0) continue;
    console.error(`${name}: failed`);
    process.exitCode = 1;
  }
}
