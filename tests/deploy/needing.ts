import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, it } from 'vitest';
import { findProgram, programPath } from '../../scripts/programs.ts';

/** A suite that needs `programs`. Without one of them it says that it skipped, and in CI it fails. */
export function describeWith(programs, name, suite) {
  const missing = programs.find((program) => !findProgram(program));
  if (!missing) return describe(name, suite);
  if (process.env.CI === 'true') return it(name, () => programPath(missing));
  process.stderr.write(`Skipped "${name}": it needs ${missing}, which .ci/run installs.\n`);
  return it.skip(name);
}

/** An empty folder outside the checkout, for the length of the suite. */
export function suiteFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ridgescore-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
