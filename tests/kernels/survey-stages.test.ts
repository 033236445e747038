import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PLANE_NAMES } from '../support/survey/surveyed.ts';

const source = (name) => readFileSync(new URL(`../../assembly/ridge/${name}.ts`, import.meta.url), 'utf8');
/** Files that do part of a stage's work. */
const PARTS = { mask: ['../mask/cues'], foreground: ['edges'] };

it('has each stage say which planes it reads and writes, and read none before it is written', () => {
  const survey = source('survey');
  const calls = [...survey.matchAll(/^ {2}(\w+)\(/gm)].map(([, name]) => name).slice(2);
  const written = new Set(['Inside']);
  for (const call of calls) {
    const [, file] = survey.match(`\\{ ${call} \\} from './(.*)'`);
    const [reads, writes] = ['Reads', 'Writes'].map(
      (verb) =>
        source(file)
          .match(`// ${verb}: ([^.]*)`)[1]
          .match(/[A-Z]\w+/g) ?? [],
    );
    const text = [file, ...(PARTS[file] ?? [])].map(source).join('');
    const used = PLANE_NAMES.filter((name) => name !== 'Inside' && new RegExp(`Plane\\.${name}\\b`).test(text));
    expect(new Set([...reads, ...writes]), file).toEqual(new Set(used));
    expect(
      reads.filter((name) => !written.has(name)),
      file,
    ).toEqual([]);
    for (const name of writes) written.add(name);
  }
  expect(written).toEqual(new Set(PLANE_NAMES));
});
