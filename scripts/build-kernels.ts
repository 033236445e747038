/** Compiles assembly/ to the two binaries in build/, and writes the type of their exports there. */
import { writeFileSync } from 'node:fs';
import { compile } from './build/compile.ts';

/** The compiler's declarations, without their comments and its own way of loading. */
function exportsType(declarations: string): string {
  const namespace = declarations.slice(0, declarations.indexOf('\n}\n') + 3).replace(/^ *\/\*\*.*?\*\/\n/gms, '');
  return `// Written by scripts/build-kernels.ts.\n${namespace}export type KernelExports = typeof __AdaptedExports;\n`;
}

const whole = await compile('assembly/index.ts');
writeFileSync('build/kernels.wasm', whole.get('.wasm') as Uint8Array);
writeFileSync('build/exports.ts', exportsType(whole.get('.d.ts') as string));
writeFileSync('build/core.wasm', (await compile('assembly/core.ts')).get('.wasm') as Uint8Array);
