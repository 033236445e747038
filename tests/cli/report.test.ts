import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { histogram } from '../../src/cli/render/report/charts.ts';
import { compareFolders } from '../../src/cli/render/report/folders.ts';
import { reportPage } from '../../src/cli/render/report/page.ts';
import { picture } from '../../src/cli/render/report/pictures.ts';
import { Summary } from '../../src/cli/render/report/summary.ts';
import { decode } from '../../src/decode/index.ts';
import { createScorer } from '../../src/index.ts';
import { synthesizeSlap } from '../../synth/index.ts';
import { ridgescore } from '../support/cli.ts';
import { BLANK, embeddedImages, folderOf, GOOD, pgm } from './files.ts';

const scorer = await createScorer({ minScore: 20 });

function row(file, score, hints = score < 20 ? ['too-dry'] : []) {
  return score === undefined ? { file, error: 'broken' } : { file, index: 0, score, accept: score >= 20, hints };
}

function summaryOf(rows, worst = 3) {
  const summary = new Summary(worst);
  for (const one of rows) summary.add([one]);
  return summary;
}

/** `count` rows, of which the first `failed` have `score`. */
function folder(name, count, failed, score) {
  return Array.from({ length: count }, (_, i) => row(`${name}/${i}`, i < failed ? score : 70));
}

function compared(...folders) {
  const summary = summaryOf(folders.flat());
  return compareFolders(summary.folders, summary.all);
}

function tile(page, name) {
  return page.match(new RegExp(`<dt>${name}</dt><dd>(.*?)</dd>`))[1];
}

describe('the summary', () => {
  it('keeps the lowest scores in order, and lists what has no map', () => {
    const rows = [row('a', 50), row('b', 9), row('c', 0, ['no-finger']), row('d'), row('e', 9), row('f', 30)];
    const { worst, noFinger, unreadable, all } = summaryOf(rows);
    expect(worst.map(({ name }) => name)).toEqual(['b', 'e', 'f']);
    expect([noFinger.first, unreadable.first]).toMatchObject([[{ name: 'c' }], [{ name: 'd', cause: 'broken' }]]);
    expect([all.count, all.rejected, all.unreadable, all.quantile(0.5)]).toEqual([5, 3, 1, 9]);
    expect(all.rankedHints().flat()).toEqual(['too-dry', 2, 'no-finger', 1]);
  });

  it('names the first files of a long list, and counts the rest', () => {
    const page = reportPage(summaryOf(folder('a', 1200, 1200)), [], scorer, false);
    expect(page).toContain('The first 50 of 1,200.');
    expect(page).not.toContain('a/50<');
  });
});

describe('a folder', () => {
  const marked = (...folders) => compared(...folders).flatMap(({ name, standsOut }) => (standsOut ? name : []));

  it('stands out when it rejects clearly more, or its files are broken', () => {
    expect(marked(folder('a', 100, 5, 10), folder('b', 100, 30, 10), folder('c', 100, 7, 10))).toEqual(['b']);
    expect(marked(folder('a', 100, 5, 10), folder('b', 20, 20))).toEqual(['b']);
  });

  it('does not stand out by chance, for one bad finger, or by a hair in a huge batch', () => {
    expect(marked(folder('a', 100, 5, 10), folder('b', 100, 10, 10))).toEqual([]);
    expect(marked(folder('a', 1000, 0, 10), folder('b', 4, 4, 10))).toEqual([]);
    expect(marked(folder('a', 20_000, 2000, 10), folder('b', 20_000, 2400, 10))).toEqual([]);
  });

  it('is counted with its parent where there are too many to compare', () => {
    const days = Array.from({ length: 60 }, (_, day) => folder(join(`desk-${day % 2}`, `${day}`), 2, day % 2, 10));
    expect(compared(...days)).toMatchObject([
      { name: 'desk-1', standsOut: true, tally: { count: 60, rejected: 30 } },
      { name: 'desk-0', standsOut: false, tally: { count: 60, rejected: 0 } },
    ]);
  });

  it('of broken files alone has a row with no made-up figures', () => {
    const page = reportPage(summaryOf([...folder('a', 50, 0), ...folder('b', 9, 9)]), [], scorer, false);
    expect(page).toContain('b <span class="flag">');
    expect(page).not.toMatch(/NaN|undefined|Infinity/);
  });
});

describe('the charts', () => {
  it('count each score in its bin', () => {
    const { all } = summaryOf([0, 4, 5, 95, 100].map((score) => row('a', score)));
    const titles = [...histogram(all, 20).markup.matchAll(/<title>(.*?)</g)].map(([, title]) => title);
    expect(titles).toEqual(['0 to 4: 2', '5 to 9: 1', '95 to 100: 2']);
  });
});

describe('a picture', () => {
  const cells = { x: 4, y: 6, cellSize: 8, columns: 3, rows: 1 };
  const maps = { ...cells, foreground: Uint8Array.of(0, 1, 1), quality: Float32Array.of(1, 0, 1) };
  const draw = async (file, withPrint) =>
    (await picture({ assess: () => ({ maps }) }, row(file, 5), {}, withPrint)).markup;

  it('has a pixel for each cell, and the print only on request', async () => {
    const file = join(folderOf({ a: GOOD }), 'a');
    const plain = await draw(file, false);
    expect(plain).toContain('x="4" y="6" width="24" height="8"');
    expect(await embeddedImages(plain)).toMatchObject([{ width: 3, height: 1 }]);
    const [print] = await embeddedImages(await draw(file, true));
    expect(Buffer.from(print.data).equals((await decode(GOOD))[0].data)).toBe(true);
  });

  it('says so where the file has gone', async () => {
    expect(await draw(join(folderOf({}), 'gone'), true)).toContain('could not be read a second time');
  });
});

describe('ridgescore report', () => {
  it('writes a page with the counts, which needs nothing outside itself', () => {
    const cwd = folderOf({ 'a/1': GOOD, 'a/2': GOOD, 'b/1': BLANK, 'b/2': 'junk' });
    expect(ridgescore(['report', 'a', 'b', '-o', 'page.html'], { cwd })).toMatchObject({ status: 1, stdout: '' });
    const page = readFileSync(join(cwd, 'page.html'), 'utf8');
    const figures = ['Captures', 'Accepted', 'Rejected', 'Unreadable'].map((name) => tile(page, name));
    expect(figures).toEqual(['3', '66.7%', '1', '1']);
    expect(page).toContain('<h2>Folders</h2>');
    expect(page).not.toMatch(/<script|<link|url\(|(href|src)="(?!data:)/);
  });

  it("maps each of a slap's fingers, and holds their prints only with --images", async () => {
    const cwd = folderOf({ slap: pgm(synthesizeSlap({ seed: 3 }).image), blank: BLANK });
    const [plain, withPrints] = [[], ['--images']].map((more) => ridgescore(['report', '.', ...more], { cwd }).stdout);
    const arePrints = async (page) => (await embeddedImages(page)).map(({ width }) => width > 100);
    expect(await arePrints(plain)).toEqual(Array(4).fill(false));
    expect(await arePrints(withPrints)).toEqual(Array(4).fill([true, false]).flat());
    expect(plain).toContain('holds no fingerprints');
    expect(withPrints).toContain('This page holds fingerprints');
    expect(plain).toMatch(/<h2>No finger<\/h2>.*\.\/blank/);
  });

  it('keeps names as text, wherever they stand', () => {
    const name = '<img src=x onerror="a">&\u202e';
    const files = { [`${name}/${name}1`]: GOOD, [`${name}/${name}2`]: BLANK, [`b/${name}`]: 'junk' };
    const { stdout } = ridgescore(['report', '.'], { cwd: folderOf(files) });
    expect(stdout).not.toMatch(/<img|\u202e/);
    expect(stdout.split('&#60;img src=x onerror=&#34;a&#34;&#62;&#38;\\u202e')).toHaveLength(7);
  });

  it.each([
    [['-'], 'twice'],
    [['a', '--worst', '1.5'], '--worst'],
    [['.', '-o', 'a'], 'holds an image'],
  ])('%j is a wrong call', (args, message) => {
    const cwd = folderOf({ a: GOOD });
    const result = ridgescore(['report', '-o', 'page.html', ...args], { cwd });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(join(cwd, 'page.html'))).toBe(false);
  });
});
