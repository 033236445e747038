import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { HINT_TEXT } from '../../src/index.ts';
import { LANGUAGES, loadHintText } from '../../src/languages/index.ts';
import { ridgescore } from '../support/cli.ts';

const SCRIPTS = { ar: 'Arabic', bn: 'Bengali', hi: 'Devanagari', zh: 'Han' };

it.each(LANGUAGES.filter((language) => language !== 'en'))('has its own words for each hint in %s', async (tag) => {
  const { text, ...about } = await loadHintText(tag);
  expect(about).toEqual({ language: tag, direction: tag === 'ar' ? 'rtl' : 'ltr', modelTranslated: true });
  expect(Object.keys(text).sort()).toEqual(Object.keys(HINT_TEXT).sort());
  expect(new Set([...Object.values(text), ...Object.values(HINT_TEXT)]).size).toBe(2 * Object.keys(text).length);
  const inScript = new RegExp(`^[\\p{Script=${SCRIPTS[tag] ?? 'Latin'}}\\P{Letter}]+$`, 'u');
  for (const words of Object.values(text)) expect(words).toMatch(inScript);
});

it.each([
  ['pt-BR', 'pt'],
  ['FR_ca.UTF-8', 'fr'],
  [['de-CH', 'zh-Hans-CN', 'es'], 'zh'],
  [['en-GB', 'es'], 'en'],
  ['est', 'en'],
  ['constructor', 'en'],
  [[], 'en'],
])('takes %j for %s', async (preferred, language) => {
  expect(await loadHintText(preferred)).toMatchObject({ language, modelTranslated: language !== 'en' });
});

it('ships each language in a file that holds no other, and none of the core', () => {
  const files = readdirSync('dist/languages').map((name) => readFileSync(`dist/languages/${name}`, 'utf8'));
  const holding = files.filter((text) => /"no-finger": "/.test(text));
  expect(holding).toHaveLength(LANGUAGES.length);
  for (const text of files) expect(text.length).toBeLessThan(10_000);
  expect(readFileSync('dist/languages/index.js', 'utf8')).not.toMatch(/"no-finger"/);
});

it('gives them to `stream` as ASCII, and refuses a language that it lacks', async () => {
  const stream = (tag) => ridgescore(['stream', '--raw', '64x64', '--language', tag], { input: Buffer.alloc(4096) });
  const { stdout } = stream('hi-IN');
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).text).toBe((await loadHintText('hi')).text['no-finger']);
  expect(stream('de')).toMatchObject({ status: 2, stderr: expect.stringContaining('one of en, ar,') });
});
