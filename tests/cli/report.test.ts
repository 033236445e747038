import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { histogram } from '../../src/cli/render/report/charts.ts';
import { compareFolders } from '../../src/cli/render/report/folders.ts';
import { reportPage } from '../../src/cli/render/report/page.ts';
import { picture } from '../../src/cli/render/report/pictures.ts';
import { Summary } from '../../src/cli/render/report/summary.ts';
import { decode } from '../../src/decode/index.ts';
import { createScorer, HINT_TEXT } from '../../src/index.ts';
import { createRandom } from '../../src/math/random.ts';
import { synthesizeCapture, synthesizeSlap, wet } from '../../synth/index.ts';
import { ridgescore } from '../support/cli.ts';
import { ansiNist, type14 } from '../support/writers/records.ts';
import { BLANK, embeddedImages, folderOf, pgm } from './files.ts';

const GOOD = readFileSync('samples/good.png');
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

const compared = ({ folders, all }) => compareFolders(folders, all).flatMap((comparison) => comparison.folders);
const pageOf = (rows, paths = ['.']) => reportPage(summaryOf(rows, 0), [], scorer, { paths });
const textOf = (markup) => markup.replace(/<style>.*?<\/style>|<[^>]*>/gs, ' ').replace(/\s+|&nbsp;/g, ' ');
const section = (page, title) => textOf(page.match(new RegExp(`<h2>${title}</h2>(.*?)</section>`, 's'))[1]);
const tile = (page, name) => textOf(page.match(new RegExp(`<dt>${name}</dt><dd>(.*?)</dd>`))[1]).trim();
const csvOf = (page) => parse(Buffer.from(page.match(/text\/csv;base64,(.*?)"/)[1], 'base64'), { columns: true });
const range = (count) => [...Array(count).keys()];

describe('the summary', () => {
  it('keeps the lowest scores in order, without those that have no map', () => {
    const rows = [row('a', 50), row('b', 9), row('c', 0, ['no-finger']), row('d'), row('e', 9), row('f', 30)];
    const { worst, retakes, all } = summaryOf(rows);
    expect([worst, retakes].map((list) => list.map(({ file }) => file).join(''))).toEqual(['bef', 'bcde']);
    expect([all.count, all.rejected, all.unreadable, all.median()]).toEqual([5, 3, 1, 9]);
    expect(all.reasons().flat()).toEqual(['too-dry', 2, 'no-finger', 1]);
  });

  it('gives the middle of an even count as its median', async () => {
    const page = await pageOf([row('a/1', 10), row('a/2', 61), row('b/1', 80), row('b/2', 90)]);
    expect(tile(page, 'Median score')).toBe('70.5');
    expect(section(page, 'Folders')).toContain('a 2 50.0% 0 35.5');
  });
});

describe('the list to retake', () => {
  it('has every failure with its reason, and whole paths in its CSV', async () => {
    const others = [row('/srv/b/cut'), row('/srv/b/blank', 0, ['no-finger'])];
    const page = await pageOf([...folder('/srv/a', 1000, 92, 10), ...others]);
    const list = section(page, 'To retake');
    for (const i of range(92)) expect(list).toContain(` a/${i} 10 too-dry ${HINT_TEXT['too-dry']}`);
    expect(list).toContain('b/cut - Unreadable: broken b/blank 0 no-finger No fingerprint was found');
    expect(list).not.toMatch(/a\/92|srv/);
    expect(csvOf(page)).toHaveLength(94);
    expect(csvOf(page).slice(91, 93)).toMatchObject([
      { file: '/srv/a/91', score: '10', hints: 'too-dry' },
      { file: '/srv/b/cut', error: 'broken' },
    ]);
  });

  it('says where its table ends, and goes on in its CSV', async () => {
    const page = await pageOf(folder('a', 5200, 5200));
    expect(page).toContain('The table has the first 5,000, and the CSV has all.');
    expect(csvOf(page)).toHaveLength(5200);
  });

  it('holds no name that a spreadsheet would run', async () => {
    const page = await pageOf([row('=1+1', 5)]);
    expect([section(page, 'To retake'), csvOf(page)[0].file]).toEqual([expect.stringContaining(' ./=1+1 '), "'=1+1"]);
  });
});

describe('a folder', () => {
  const marked = (...folders) =>
    compared(summaryOf(folders.flat(2))).flatMap(({ name, standsOut }) => (standsOut ? name : []));

  it('stands out when it rejects clearly more, or its files are broken', () => {
    expect(marked(folder('a', 100, 5, 10), folder('b', 100, 30, 10), folder('c', 100, 7, 10))).toEqual(['b']);
    expect(marked(folder('a', 100, 5, 10), folder('b', 20, 20))).toEqual(['b']);
  });

  it('does not stand out by chance, for one bad finger, or by a hair in a huge batch', () => {
    expect(marked(folder('a', 100, 5, 10), folder('b', 100, 10, 10))).toEqual([]);
    expect(marked(folder('a', 1000, 0, 10), folder('b', 4, 4, 10))).toEqual([]);
    expect(marked(folder('a', 20_000, 2000, 10), folder('b', 20_000, 2400, 10))).toEqual([]);
  });

  it('is seldom marked among many that are alike', () => {
    const random = createRandom(1);
    const batch = () => range(200 * 30).map((i) => row(`desk-${i % 200}/${i}`, random() < 0.08 ? 10 : 70));
    expect(range(20).filter(() => marked(batch()).length > 0).length).toBeLessThanOrEqual(1);
  });

  it.each(['', '/srv/captures/'])('is found among 45 desks and a stray file, under "%s"', async (start) => {
    const desks = range(45).map((desk) => folder(`${start}desks/${desk}`, 20, desk === 31 ? 12 : desk % 2, 10));
    expect(marked(desks, row(`${start}stray`, 70))).toEqual(['desks/31']);
    expect(marked(desks, row(`${start}desks/stray`, 70))).toEqual(['31']);
  });

  it.each([
    ['*/desk-2', (day, desk) => `${day}/desk-${desk}`],
    ['desk-2', (day, desk) => `desk-${desk}/${day}`],
    ['*/*/desk-2', (day, desk) => `2026/${day % 3}/${day}/desk-${desk}/images`],
  ])('is found as %s where there are folders by date too', (name, path) => {
    const days = range(150).map((i) =>
      folder(path(i % 30, Math.floor(i / 30)), 4, i >= 60 && i < 90 ? 2 : +!(i % 7), 10),
    );
    expect(marked(days)).toEqual([name]);
  });

  it('is found where one desk fails on one day', () => {
    const days = range(100).map((i) => folder(`${i % 10}/desk-${Math.floor(i / 10)}`, 20, i === 47 ? 16 : 2, 10));
    expect(marked(days)).toEqual(['7/desk-4']);
  });

  it('is listed once where it holds nothing but one subfolder', () => {
    const names = (...folders) => compared(summaryOf(folders.flat())).map(({ name }) => name);
    expect(names(folder('a/x', 2, 0), folder('b/y', 2, 0))).toEqual(['a', 'b']);
    expect(names(folder('a/x', 2, 0), folder('b/y', 2, 0), folder('b', 1, 0))).toEqual(['a', 'b', 'a/x', 'b/y']);
  });

  it('is counted where there are too many to show', async () => {
    const page = await pageOf(range(60).flatMap((desk) => folder(`${desk}`, 2, 0)));
    expect(section(page, 'Folders')).toContain('These are the worst 10 of 60.');
  });

  it('shows the commonest hint of its rejects, whatever its accepted captures got', async () => {
    const accepted = range(30).map((i) => row(`a/ok-${i}`, 70, ['move-left']));
    const page = await pageOf([...accepted, ...folder('a', 4, 4, 10), row('b/1', 70, ['too-wet'])]);
    expect(section(page, 'Folders')).toMatch(/too-dry +4 of 4/);
    expect(section(page, 'Folders')).not.toMatch(/move-left|too-wet/);
    expect(section(page, 'Hints')).toMatch(/too-dry \D+ 0 4 move-left \D+ 30 0/);
  });

  it('of broken files alone has a row with no made-up figures', async () => {
    const page = await pageOf([...folder('a', 50, 0), ...folder('b', 9, 9)]);
    expect(page).toContain('b <span class="flag">');
    expect(textOf(page + (await pageOf(folder('b', 9, 9))))).not.toMatch(/NaN|undefined|Infinity|-1/);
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
    (await picture({ assess: () => ({ maps }) }, row(file, 5), {}, withPrint)).drawing.markup;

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
    expect(figures).toEqual(['3', '66.7% 2', '33.3% 1', '1']);
    expect(tile(page, 'Inputs')).toBe('a, b');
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
    expect(section(plain, 'Worst captures')).toContain('slap, finger 4 from the left');
    expect(section(plain, 'To retake')).toContain('blank 0 no-finger');
  });

  it("names a card's fingers in words, marks the worst, and lists a missing one, all as the library has them", () => {
    const captures = [
      { position: 9, faults: { 9: (print) => wet(print, 1, 1) } },
      { position: 11 },
      { position: 15, lifted: [6] },
    ].map((options) => synthesizeCapture({ seed: 1, ...options }).image);
    const cwd = folderOf({ card: ansiNist([...captures, captures[0]].map((image) => type14(image))) });
    const page = ridgescore(['report', 'card', '--min-score', '100'], { cwd }).stdout;
    const [ring, plain, { fingers }] = captures.map((image) => scorer.assess(image));
    expect(csvOf(page).map(({ capture, score }) => [capture, Number(score)])).toEqual([
      ['left ring, image 1', ring.score],
      ['right thumb (plain)', plain.score],
      ['both thumbs (left thumb)', 0],
      ['both thumbs (right thumb)', fingers[1].score],
      ['left ring, image 4', ring.score],
    ]);
    expect(section(page, 'To retake').match(/card [^\d]*worst of its file \d+ \S+/g)).toEqual([
      'card both thumbs (left thumb) worst of its file 0 missing-finger',
    ]);
    expect(section(page, 'Worst captures')).not.toContain('missing-finger');
    expect(textOf(page)).not.toMatch(/#\d|position|\[\d/);
  });

  it('maps the fingers of a slap that --position names', async () => {
    const cwd = folderOf({ slap: pgm(synthesizeCapture({ seed: 1, position: 15, lifted: [6] }).image) });
    const { stdout } = ridgescore(['report', 'slap', '--position', '15'], { cwd });
    expect(section(stdout, 'Worst captures')).toContain('slap, both thumbs (right thumb)');
    expect(await embeddedImages(stdout)).toHaveLength(1);
  });

  it.each([
    [{ blank: BLANK }, []],
    [{ good: GOOD }, ['--worst', '0']],
  ])('says that it holds no print where --images shows none', (files, more) => {
    const { stdout } = ridgescore(['report', '.', '--images', ...more], { cwd: folderOf(files) });
    expect(tile(stdout, 'Privacy')).toBe('This page holds no fingerprints.');
  });

  it('says of an empty folder that no images were found', () => {
    const { stdout, status } = ridgescore(['report', 'empty'], { cwd: folderOf({ 'empty/notes.txt': 'none' }) });
    expect([status, textOf(stdout)]).toEqual([1, expect.stringMatching(/Inputs empty .*No images were found/)]);
  });

  it('marks each of the worst captures as rejected or accepted, and gives their common start once', () => {
    const cwd = folderOf({ 'a/good': GOOD, 'b/partial': readFileSync('samples/partial.png') });
    const { stdout } = ridgescore(['report', join(cwd, 'a'), join(cwd, 'b'), '--min-score', '50']);
    expect(section(stdout, 'Worst captures')).toMatch(/\d rejected .* b\/partial \d+ accepted .*a\/good/);
    expect(tile(stdout, 'Inputs')).toBe(`a, b in ${cwd}/`);
    expect(textOf(stdout.slice(stdout.indexOf('<dl class="tiles">')))).not.toContain(cwd);
  });

  it('keeps names as text, wherever they stand', () => {
    const name = '<img src=x onerror="a">&\u202e';
    const files = { [`${name}/${name}1`]: GOOD, [`${name}/${name}2`]: BLANK, [`b/${name}`]: 'junk' };
    const { stdout } = ridgescore(['report', '.'], { cwd: folderOf(files) });
    expect(stdout).not.toMatch(/<img|\u202e/);
    expect(stdout.split('&#60;img src=x onerror=&#34;a&#34;&#62;&#38;\\u202e').length).toBeGreaterThan(6);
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
