/** Each picture format beside Pillow's native decoders, on files that Pillow wrote. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { output } from '../scripts/programs.ts';
import { figure, mean, note, printTable } from './harness.ts';
import { imageSets, pgm, writeFiles } from './images.ts';
import type { Library } from './jobs.ts';

const RUNS = 12;
/** Pillow's options for each. */
const FORMATS = {
  PNG: { format: 'PNG' },
  BMP: { format: 'BMP' },
  'LZW TIFF': { format: 'TIFF', compression: 'tiff_lzw' },
  JPEG: { format: 'JPEG', quality: 90 },
  'Progressive JPEG': { format: 'JPEG', quality: 90, progressive: true },
  'JPEG 2000, 15:1': { format: 'JPEG2000', irreversible: true, quality_layers: [15] },
  'Lossless JPEG 2000': { format: 'JPEG2000' },
};
/** Saves each image as PATH.coded, and prints the least milliseconds that decoding it from memory takes. */
const SAVE_AND_TIME = `import io, json, sys, timeit, PIL.Image as Image
for path in sys.argv[3:]:
    Image.open(path).convert(sys.argv[1]).save(path + '.coded', **json.loads(sys.argv[2]))
    file = open(path + '.coded', 'rb').read()
    print(1000 * min(timeit.repeat(lambda: Image.open(io.BytesIO(file)).load(), number=1, repeat=${RUNS})))`;

function findPython(): string | undefined {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'python3'));
  return paths.find((path) => spawnSync(path, ['-c', 'import PIL']).status === 0);
}

async function leastMs(job: () => Promise<unknown>): Promise<number> {
  let least = Number.POSITIVE_INFINITY;
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await job();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

export async function besidePillow({ decode }: Library): Promise<void> {
  const python = findPython();
  if (!python) return note('No `python3` on PATH has Pillow, so its figures are left out.');
  const prints = (await imageSets(1)).flatMap(({ images }) => images);
  const paths = writeFiles(prints.map(pgm), 'pgm');
  const rows = [];
  for (const [name, options] of Object.entries(FORMATS)) {
    const row: (string | number)[] = [name];
    for (const mode of ['L', 'RGB']) {
      const printed = output(python, ['-c', SAVE_AND_TIME, mode, JSON.stringify(options), ...paths]);
      const times = [];
      for (const file of paths.map((path) => readFileSync(`${path}.coded`)))
        times.push(await leastMs(() => decode(file)));
      const [ours, theirs] = [mean(times), mean(printed.trim().split('\n').map(Number))];
      row.push(ours, theirs, figure(ours / theirs, '×'));
    }
    rows.push(row);
  }
  const header = ['Format', 'Grey: ridgescore', 'Pillow', 'Time taken', 'RGB: ridgescore', 'Pillow', 'Time taken'];
  printTable(`Decoding ${prints.length} prints beside Pillow, in ms a file`, header, rows);
}
