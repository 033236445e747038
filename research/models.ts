/** Rebuilds the shipped models from the benchmark data: all of them, or those named as arguments. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withImageMarks } from '../src/datasets/image-marks.ts';
import { storedCorpus } from '../src/datasets/stored-corpus.ts';
import { readDataSets } from '../src/datasets/stored-sets.ts';
import { WORKING_PPI } from '../src/image/resolution.ts';
import { named } from '../src/models/model.ts';
import type { Builders } from './models/builder.ts';
import { DEFAULT_BUILDERS } from './models/default.ts';
import { buildLabati2012 } from './models/labati-2012.ts';
import { ESTIMATE_BUILDERS } from './models/nfiq2-estimate.ts';
import { XIE_BUILDERS } from './models/xie-2010.ts';
import { SHARED } from './shared-data.ts';

const BUILDERS: Builders = {
  ...DEFAULT_BUILDERS,
  ...XIE_BUILDERS,
  labati2012: buildLabati2012,
  ...ESTIMATE_BUILDERS,
};

const root = join(import.meta.dirname, '..');
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUILDERS);
const builders = names.map((name) => named(BUILDERS, name, 'model'));
const sets = readDataSets(join(SHARED, 'data'));
// The labels are those of programs that were told 500 ppi.
const corpus = storedCorpus(sets, { ppi: WORKING_PPI });

for (const [i, name] of names.entries()) {
  const start = performance.now();
  const json = `${JSON.stringify(withImageMarks(await builders[i]({ sets, corpus }), sets))}\n`;
  writeFileSync(join(root, 'src/models/shipped', `${name}.json`), json);
  console.log(`${name}: ${json.length} bytes in ${((performance.now() - start) / 1000).toFixed(1)} s`);
}
