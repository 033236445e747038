/** Runs NIST's NBIS programs from PATH. Prints reach them through a private folder that lasts for one call. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { greyPng } from '../encode/png.ts';
import { RidgescoreError } from '../error.ts';
import { isSystemError } from '../files/system-error.ts';
import type { GreyImage } from '../image/image.ts';
import type { Places } from './pair-plan.ts';

/** Bozorth3 reads at most 10,000 paths from a list, and a batch this size still takes only seconds. */
const PAIRS_PER_BATCH = 500;

const folders = new Set<string>();

function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  folders.delete(folder);
}

process.once('exit', () => folders.forEach(removeFolder));

/** The standard output of `program`, run in a new folder that holds `files`, or else the file `resultFile` there. */
async function run(
  program: string,
  args: string[],
  files: Record<string, string | Uint8Array>,
  resultFile?: string,
): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'ridgescore-'));
  folders.add(folder);
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const { stdout } = await promisify(execFile)(program, args, { cwd: folder }).catch((error) => {
      if (isSystemError(error) && error.code === 'ENOENT') {
        throw new RidgescoreError(
          'invalid-option',
          `expected ${program}, from NIST's NBIS, on PATH, but it is not there`,
        );
      }
      throw new RidgescoreError('unreadable', `${program} failed: ${error.stderr?.trim() || error.message}`);
    });
    return resultFile ? readFileSync(join(folder, resultFile), 'utf8') : stdout;
  } finally {
    removeFolder(folder);
  }
}

/** `job` for each item, with at most `jobs` under way at once. The results keep the items' order. */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  job: (item: Item, index: number) => Promise<Result>,
  jobs: number = availableParallelism(),
): Promise<Result[]> {
  const results: Result[] = [];
  // The lanes share a generator, so a failure in one closes it for all.
  const queue = (function* () {
    yield* items.entries();
  })();
  const lane = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await job(item, index);
  };
  await Promise.all(Array.from({ length: jobs }, lane));
  return results;
}

function printFile(image: GreyImage): Uint8Array {
  return greyPng(image, { deflateLevel: 0, filterType: 0 });
}

/** MINDTCT's minutiae of a 500 ppi image, as the text of an .xyt file. */
export function mindtct(image: GreyImage): Promise<string> {
  return run('mindtct', ['print.png', 'print'], { 'print.png': printFile(image) }, 'print.xyt');
}

/** NFIQ 1's level of a 500 ppi image, from 1 (best) to 5. It goes as PNG, since raw pixels under 256x256 are refused. */
export async function nfiq(image: GreyImage): Promise<number> {
  return Number(await run('nfiq', ['print.png'], { 'print.png': printFile(image) }));
}

/** Bozorth3's score for each pair of places in `templates`, which are the texts of .xyt files. */
export async function bozorth3(
  templates: readonly string[],
  pairs: readonly Places[],
  { jobs, onScored }: { jobs?: number; onScored?: (count: number) => void } = {},
): Promise<number[]> {
  const batches = Array.from({ length: Math.ceil(pairs.length / PAIRS_PER_BATCH) }, (_, i) =>
    pairs.slice(i * PAIRS_PER_BATCH, (i + 1) * PAIRS_PER_BATCH),
  );
  const score = async (batch: (typeof batches)[number]): Promise<number[]> => {
    const places = batch.flatMap(({ a, b }) => [a, b]);
    const files = Object.fromEntries(places.map((place) => [`${place}.xyt`, templates[place]]));
    const list = places.map((place) => `${place}.xyt\n`).join('');
    const scores = (await run('bozorth3', ['-M', 'pairs.lis'], { ...files, 'pairs.lis': list })).match(/\S+/g) ?? [];
    if (scores.length !== batch.length) {
      throw new RidgescoreError(
        'unreadable',
        `expected ${batch.length} scores from bozorth3, but got ${scores.length}`,
      );
    }
    onScored?.(batch.length);
    return scores.map(Number);
  };
  return (await mapConcurrently(batches, score, jobs)).flat();
}
