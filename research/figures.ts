/** Prints the tables of the manual that `ridgescore evaluate` does not: all, or those named as arguments. */

import { join } from 'node:path';
import { readDataSets } from '../src/datasets/stored-sets.ts';
import { createScorer } from '../src/index.ts';
import { named } from '../src/models/model.ts';
import { printHints } from './figures/hints.ts';
import { printNfiq2 } from './figures/nfiq2.ts';
import { printRealFaults } from './figures/real-faults.ts';
import { printSteadiness } from './figures/steadiness.ts';
import { printVerdicts } from './figures/verdicts.ts';
import { SHARED } from './shared-data.ts';

const TABLES = {
  steadiness: printSteadiness,
  verdicts: printVerdicts,
  hints: printHints,
  'real-faults': printRealFaults,
  nfiq2: printNfiq2,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TABLES);
const sets = readDataSets(join(SHARED, 'data'));
const scorer = await createScorer();
for (const print of names.map((name) => named(TABLES, name, 'table'))) await print(scorer, sets);
