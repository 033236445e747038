import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { output, ROOT } from '../scripts/programs.ts';

const PAGE = 'docs/reference/benchmarks.md';

/** Puts `markdown` between the page's two comments that bear `name`. */
export function fillPlace(name: string, markdown: string): void {
  const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const [before, , after] = readFileSync(join(ROOT, PAGE), 'utf8').split(new RegExp(`${open}|${close}`));
  if (after === undefined) throw new Error(`expected ${open} and ${close} in ${PAGE}`);
  writeFileSync(join(ROOT, PAGE), `${before}${open}\n\n${markdown.trim()}\n\n${close}${after}`);
  output('npx', ['biome', 'format', '--write', PAGE]);
}
