import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { output, ROOT } from './programs.ts';

/** Puts `markdown` between the page's two comments that bear `name`. */
export function fillPlace(name: string, markdown: string, page = 'docs/reference/benchmarks.md'): void {
  const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const [before, , after] = readFileSync(join(ROOT, page), 'utf8').split(new RegExp(`${open}|${close}`));
  if (after === undefined) throw new Error(`expected ${open} and ${close} in ${page}`);
  writeFileSync(join(ROOT, page), `${before}${open}\n\n${markdown.trim()}\n\n${close}${after}`);
  output('npx', ['biome', 'format', '--write', page]);
}
