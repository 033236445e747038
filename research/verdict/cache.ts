import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

const made = new Map<string, unknown>();

/**
 * Does a slow step once in a run. Where RIDGESCORE_CACHE names a folder, its result is kept there for later
 * runs, prints and all: delete a file to have it made again.
 */
export async function cached<Value>(name: string, make: () => Value | Promise<Value>): Promise<Value> {
  if (made.has(name)) return made.get(name) as Value;
  const folder = process.env.RIDGESCORE_CACHE;
  const file = folder && join(folder, name);
  if (file && existsSync(file)) return deserialize(readFileSync(file));
  const start = performance.now();
  const value = await make();
  made.set(name, value);
  console.error(`${name}: ${((performance.now() - start) / 1000).toFixed(0)} s`);
  if (file) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, serialize(value));
  }
  return value;
}
