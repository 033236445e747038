/** `npm run scans [step...]` prints the tables of docs/reference/donida-labati-2012.md and docs/unwrap.md. It needs the benchmark data and NBIS. */

import { join } from 'node:path';
import { createScorer } from '../src/assess/scorer.ts';
import { mapImages } from '../src/datasets/set-images.ts';
import { storedCorpus } from '../src/datasets/stored-corpus.ts';
import { readDataSets, type StoredSet } from '../src/datasets/stored-sets.ts';
import { markdownTable, type ResultTable } from '../src/display/table.ts';
import { labati2012 } from '../src/models/index.ts';
import { named } from '../src/models/model.ts';
import { discardingTable } from '../src/train/papers/labati-2012/discarding.ts';
import { reproduceLabati2012 } from '../src/train/papers/labati-2012/index.ts';
import { simulatedScans } from './scans/benchmark.ts';
import type { PartName } from './scans/plan.ts';
import { roundTripTable } from './scans/round-trip.ts';
import { SHARED } from './shared-data.ts';

const SEED = 1;
/** A third of the good prints is over 400, which places a share near 95% to within 2%. */
const ROUND_TRIP_STEP = 3;

const contact = readDataSets(join(SHARED, 'data'));

async function simulated(part: PartName): Promise<StoredSet[]> {
  const folder = await simulatedScans(contact, part);
  console.error(`The simulated scans to ${part} on are in ${folder}`);
  return readDataSets(folder);
}

const STEPS: Record<string, () => AsyncIterable<ResultTable>> = {
  async *'round-trip'() {
    yield await roundTripTable(contact, ROUND_TRIP_STEP);
  },
  async *'held-out'() {
    const [sets, scorer] = [await simulated('test'), await createScorer({ model: labati2012 })];
    const results = await mapImages(sets, (image) => scorer.assess(image));
    const answers = { scores: results.map(({ score }) => score), grades: results.map(({ grade }) => grade) };
    yield { ...discardingTable(sets, answers, SEED), title: 'labati2012 on unseen fingers and fault strengths' };
  },
  async *simulated() {
    yield* reproduceLabati2012(storedCorpus([...(await simulated('train')), ...(await simulated('test'))]), SEED);
  },
  contact: () => reproduceLabati2012(storedCorpus(contact), SEED),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
for (const [name, step] of names.map((each) => [each, named(STEPS, each, 'step')] as const)) {
  console.log(`## ${name}\n`);
  for await (const table of step()) process.stdout.write(markdownTable(table));
}
