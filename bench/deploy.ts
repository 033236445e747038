/** The package as it is deployed: its size, its cold start, and the handler under load in workerd. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, output, type Server } from '../scripts/programs.ts';
import type { GreyImage } from '../src/index.ts';
import { dry, synthesizePrint, wet } from '../synth/index.ts';
import { type Exchange, mixedExchanges, sendLoad } from '../tests/runtimes/load.ts';
import { bundleOf, install } from '../tests/runtimes/package.ts';
import { startWorker } from '../tests/runtimes/workerd.ts';
import { encoders } from './encoders.ts';
import { median, note, printTable, scratchFolder } from './harness.ts';
import { usualPrints } from './images.ts';

const STARTS = 21;
const AT_ONCE = 50;
const REQUESTS = 10_000;

function sizes(folder: string): void {
  const entries = [
    'ridgescore',
    'ridgescore/decode',
    'ridgescore/encode',
    'ridgescore/models',
    'ridgescore/unwrap',
    'ridgescore/handler',
  ];
  const rows = entries.map((entry) => [`\`${entry}\``, bundleOf(entry, folder).gzippedBytes / 1000]);
  printTable(
    'Bundle size, minified and gzipped, with the binary and every codec that an entry can load',
    ['Entry', 'KB'],
    rows,
  );
}

async function coldStarts(folder: string): Promise<void> {
  const [{ data, width, height }] = await usualPrints(1);
  writeFileSync(join(folder, 'pixels'), data);
  writeFileSync(
    join(folder, 'first.js'),
    `import { readFileSync } from 'node:fs';
    const image = { data: readFileSync('pixels'), width: ${width}, height: ${height} };
    const start = performance.now();
    const { createScorer } = await import('ridgescore');
    (await createScorer()).assess(image);
    const elapsed = performance.now() - start;
    console.log(String(elapsed));`,
  );
  const runtimes: [string, string | undefined, string[]][] = [
    ['Node', process.execPath, []],
    ['Deno', findProgram('deno'), ['run', '--cached-only', '--allow-read=.']],
    ['Bun', findProgram('bun'), ['--no-install']],
  ];
  const rows = runtimes.map(([name, program, args]) => {
    const times =
      program && Array.from({ length: STARTS }, () => Number(output(program, [...args, 'first.js'], folder)));
    return times ? [name, median(times), Math.min(...times)] : [name, undefined, undefined];
  });
  printTable(
    `Import to first result on ${width}x${height}, in ${STARTS} new processes`,
    ['Runtime', 'Median ms', 'Least ms'],
    rows,
  );
}

function residentMb({ process: { pid } }: Server): number {
  return Number(output('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
}

async function underLoad(folder: string, exchanges: Exchange[]): Promise<void> {
  const server = await startWorker(folder);
  const rows: (string | number | undefined)[][] = [['0', undefined, undefined, residentMb(server)]];
  try {
    for (let fifth = 1; fifth <= 5; fifth++) {
      const start = performance.now();
      const wrong = await sendLoad(server.url, exchanges, REQUESTS / 5, AT_ONCE);
      const perSecond = REQUESTS / 5 / ((performance.now() - start) / 1000);
      rows.push([String((fifth * REQUESTS) / 5), String(wrong.length), perSecond, residentMb(server)]);
    }
  } finally {
    server.stop();
  }
  printTable(
    `examples/edge in workerd, ${AT_ONCE} at a time: each format as body, form and JSON, and one bad request in four`,
    ['Requests', 'Wrong answers', 'Requests a second', 'Process MB'],
    rows,
  );
}

export async function run(): Promise<void> {
  const folder = scratchFolder();
  output('npm', ['run', 'build:dist']);
  install(folder);
  sizes(folder);
  await coldStarts(folder);
  const formats = [...encoders().values()];
  const inEachFormat = (image: GreyImage): Promise<Uint8Array[]> => Promise.all(formats.map((encode) => encode(image)));
  const print = synthesizePrint({ seed: 1 });
  if (!findProgram('workerd'))
    return note('workerd is not installed (`npm ci --prefix tests/runtimes`), so its figures are left out.');
  const files = await Promise.all([print, dry(print, 0.9, 1), wet(print, 0.8, 2)].map(inEachFormat));
  await underLoad(folder, await mixedExchanges(files.flat()));
}
