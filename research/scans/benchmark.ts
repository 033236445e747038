// The simulated benchmark: good shared prints, scanned with and without faults, unwrapped, and matched by Bozorth3.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { bozorth3, mindtct, nfiq } from '../../src/datasets/nbis.ts';
import type { StoredSet } from '../../src/datasets/stored-sets.ts';
import { createProgress } from '../../src/display/progress.ts';
import { greyPng } from '../../src/encode/png.ts';
import type { GreyImage } from '../../src/image/image.ts';
import { unwrap } from '../../src/unwrap/index.ts';
import { simulateScan } from '../../synth/scans/scan.ts';
import { type PartName, type PlannedScan, planComparisons, planScans } from './plan.ts';
import { goodPrints } from './sources.ts';

/** A fault may be so bad that `unwrap` finds no finger. Such a scan has no image to judge, and is left out. */
async function unwrapped({ name, source, seed, fault }: PlannedScan): Promise<GreyImage | undefined> {
  return unwrap(simulateScan((await source.read()).skin, { finger: source.finger, seed, fault })).catch((error) => {
    if (!fault || error.code !== 'invalid-cloud') throw error;
    console.error(`Left out ${name}, with the fault ${fault.kind} at ${fault.strength.toFixed(2)}: ${error.message}`);
    return undefined;
  });
}

/** Writes a data set. Its `fault` and `strength` columns are for people: labels come from pairs.csv. */
async function writePart(folder: string, planned: PlannedScan[]): Promise<void> {
  mkdirSync(join(folder, 'images'), { recursive: true });
  const progress = createProgress('scans', planned.length);
  const [scans, templates, labels]: [PlannedScan[], string[], object[]] = [[], [], []];
  for (const scan of planned) {
    const image = await unwrapped(scan);
    progress.advance();
    if (!image) continue;
    scans.push(scan);
    writeFileSync(join(folder, 'images', scan.name), greyPng(image, { deflateLevel: 1, filterType: 0 }));
    templates.push(await mindtct(image));
    const { kind = '', strength = '' } = scan.fault ?? {};
    labels.push({ image: scan.name, finger: scan.source.finger, nfiq1: await nfiq(image), fault: kind, strength });
  }
  progress.finish();
  const pairs = planComparisons(scans);
  const scores = await bozorth3(templates, pairs, { jobs: 1 });
  const rows = pairs.map(({ a, b, mated }, i) => [scans[a].name, scans[b].name, +mated, scores[i]]);
  writeFileSync(join(folder, 'labels.csv'), stringify(labels, { header: true }));
  writeFileSync(join(folder, 'pairs.csv'), stringify([['a', 'b', 'mated', 'bozorth3'], ...rows]));
}

/** A name for the plan and for what the code makes of a scan of each kind, so that a change to either is built anew. */
async function cacheName(scans: PlannedScan[]): Promise<string> {
  const plan = [scans.map(({ name, fault }) => [name, fault]), planComparisons(scans)];
  const hash = createHash('sha256').update(JSON.stringify(plan));
  for (const probe of new Map(scans.map((scan) => [scan.fault?.kind, scan])).values()) {
    hash.update((await unwrapped(probe))?.data ?? '');
  }
  return `ridgescore-scans-${hash.digest('hex').slice(0, 12)}`;
}

/** The folder of one part of the benchmark. It takes minutes and NBIS to make, and is kept among the temporary files. */
export async function simulatedScans(sets: readonly StoredSet[], part: PartName): Promise<string> {
  const scans = planScans(await goodPrints(sets), part);
  const [kept, name] = [join(tmpdir(), await cacheName(scans)), `simulated-scans-${part}`];
  if (!existsSync(kept)) {
    const draft = mkdtempSync(`${kept}-`);
    process.once('exit', () => rmSync(draft, { recursive: true, force: true }));
    await writePart(join(draft, name), scans);
    renameSync(draft, kept);
  }
  return join(kept, name);
}
