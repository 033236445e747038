/** Renews tests/goldens/samples.json, after a change that is meant to move the samples' features or scores. */
import { writeFileSync } from 'node:fs';
import { GOLDENS, measureSamples } from './goldens/samples.ts';

writeFileSync(GOLDENS, `${JSON.stringify(await measureSamples(), null, 2)}\n`);
