/** Compiles assembly/ to the two binaries in build/, and writes there what TypeScript needs to call them. */
import { writeFileSync } from 'node:fs';
import { compile } from './build/compile.ts';
import { planesModule } from './build/planes.ts';
import { withLoadedConstants } from './build/vector-constants.ts';

const HEADING = '// Written by scripts/build-kernels.ts.\n';

/** The compiler's declarations, without their comments and its own way of loading. */
function exportsType(declarations: string): string {
  const namespace = declarations.slice(0, declarations.indexOf('\n}\n') + 3).replace(/^ *\/\*\*.*?\*\/\n/gms, '');
  return `${HEADING}${namespace}export type KernelExports = typeof __AdaptedExports;\n`;
}

const whole = await compile('assembly/index.ts');
writeFileSync('build/kernels.wasm', withLoadedConstants(whole.get('.wasm') as Uint8Array));
writeFileSync('build/exports.ts', exportsType(whole.get('.d.ts') as string));
writeFileSync('build/plane.ts', HEADING + (await planesModule()));
writeFileSync('build/core.wasm', withLoadedConstants((await compile('assembly/core.ts')).get('.wasm') as Uint8Array));
