import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { SHARED } from '../../research/shared-data.ts';

export { SHARED };

/** A suite that runs where the benchmark data exists, and says that it skipped where it does not. */
export function describeShared(name, suite) {
  if (existsSync(join(SHARED, 'data'))) return describe(name, suite);
  process.stderr.write(`Skipped "${name}": the benchmark data is not here (set RIDGESCORE_DATA).\n`);
  return it.skip(name);
}
