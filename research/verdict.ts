/** Fits the mask and the checks again, to all the benchmark data. Refit the models afterwards. It needs NBIS on PATH. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadKernels } from '../src/kernels/load.ts';
import { maskFor, verdictFor } from './verdict/fit.ts';
import { readHalf } from './verdict/stock.ts';

const kernels = await loadKernels();
const halves = [await readHalf(kernels, 'seen'), await readHalf(kernels, 'unseen')];
const mask = await maskFor(kernels, halves);
const { checks } = await verdictFor(kernels, halves);
for (const [name, value] of Object.entries({ mask, checks })) {
  writeFileSync(join(import.meta.dirname, '../src/assess/fitted', `${name}.json`), `${JSON.stringify(value)}\n`);
}
