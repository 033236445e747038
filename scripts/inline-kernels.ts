// Writes each binary as a module, for the runtimes that compile them from bytes.
import { readFileSync, writeFileSync } from 'node:fs';

for (const name of ['kernels', 'core']) {
  const base64 = readFileSync(`build/${name}.wasm`, 'base64');
  writeFileSync(`build/${name}-base64.ts`, `export const BASE64: string = '${base64}';\n`);
}
