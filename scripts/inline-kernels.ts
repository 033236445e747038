// Writes each binary as a module, for the runtimes that compile them from bytes. Hex gzips to a fifth less than base64.
import { readFileSync, writeFileSync } from 'node:fs';

for (const name of ['kernels', 'core']) {
  writeFileSync(`build/${name}-hex.ts`, `export const HEX: string = '${readFileSync(`build/${name}.wasm`, 'hex')}';\n`);
}
