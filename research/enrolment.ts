/**
 * `npm run enrolment` writes the tables of docs/enrolment.md: all, or those named as arguments. `npm run enrolment fit`
 * instead fits the check for two fingers, to the half of the benchmark that those tables leave out.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillPlace } from '../scripts/pages.ts';
import { ROOT } from '../scripts/programs.ts';
import { markdownTable } from '../src/display/table.ts';
import { Matcher } from '../src/enrol/matcher.ts';
import { createScorer } from '../src/index.ts';
import { loadKernels } from '../src/kernels/load.ts';
import { named } from '../src/models/model.ts';
import { CARDS, tryCard } from './enrolment/cards.ts';
import { choiceRows } from './enrolment/choice.ts';
import { duplicateRows } from './enrolment/duplicates.ts';
import { fitTwoFingers } from './enrolment/fit.ts';
import { type JudgedSet, judgeSet } from './enrolment/judged-set.ts';
import { namingRows, type SlapOutcome, trySlap } from './enrolment/naming.ts';
import { composeSlaps } from './enrolment/slaps.ts';
import { SCENES, splittingRow, stage } from './enrolment/splitting.ts';
import { type HeldOut, heldOut } from './figures/held-out.ts';
import { HALVES, type HalfName, readHalf } from './verdict/stock.ts';

const SLAPS = 500;
const TITLES: Record<string, string> = {
  cards: 'Real cards',
  slaps: 'Composed slaps',
  splitting: 'With no position',
  choice: 'The best of three',
  duplicates: 'Mistakes',
};

const kernels = await loadKernels();
const matcher = new Matcher(kernels);

const fits = new Map<HalfName, Promise<HeldOut>>();
const heldOutOnce = (name: HalfName): Promise<HeldOut> => fits.getOrInsertComputed(name, heldOut);

/** Each set with a scorer that was not fitted to it. */
async function judgedSets(name: HalfName): Promise<JudgedSet[]> {
  const held = await heldOutOnce(name);
  return held.half.sets.map((_, i) => judgeSet(kernels, held, i));
}

async function bothHalves(): Promise<JudgedSet[][]> {
  const halves = [];
  for (const name of HALVES) halves.push(await judgedSets(name));
  return halves;
}

/** Each gives a header and rows. */
const TABLES: Record<string, () => Promise<string[][]>> = {
  async cards() {
    const rows = [['Record', 'Fingers in slaps', 'Found', 'Match their rolled print', 'Match another']];
    const scorer = await createScorer();
    for (const name of CARDS)
      rows.push([`\`${name}\``, ...Object.values(await tryCard(scorer, matcher, name)).map(String)]);
    return rows;
  },
  async slaps() {
    const { half, scorers } = await heldOutOnce('unseen');
    const outcomes: SlapOutcome[] = [];
    for await (const slap of composeSlaps(half, SLAPS))
      outcomes.push(trySlap(scorers[outcomes.length % scorers.length], slap));
    return [[`On ${SLAPS} composed slaps`, 'Result'], ...namingRows(outcomes)];
  },
  async splitting() {
    const { half, scorers } = await heldOutOnce('unseen');
    const rows = [['Image', 'Cases', 'Right', 'Several accepted as one']];
    for (const name of Object.keys(SCENES)) rows.push(splittingRow(scorers[0], name, await stage(half, name)));
    const singles = half.captures.map(({ image }) => ({ image, middles: [] }));
    return [...rows, splittingRow(scorers[0], 'One benchmark capture', singles)];
  },
  choice: async () => [['Kept', 'Misses'], ...choiceRows((await bothHalves()).flat())],
  duplicates: async () => [
    ['Measure', 'Tuning half', 'Other half', 'All 14 sets'],
    ...duplicateRows(await bothHalves()),
  ],
};

const names = process.argv.slice(2);
if (names.join() === 'fit') {
  const check = await fitTwoFingers(kernels, await readHalf(kernels, 'seen'));
  writeFileSync(join(ROOT, 'src/assess/two-fingers.json'), `${JSON.stringify(check)}\n`);
} else {
  for (const name of names.length > 0 ? names : Object.keys(TABLES)) {
    const [header, ...rows] = await named(TABLES, name, 'table')();
    const table = markdownTable({ title: TITLES[name], header, rows }, { markup: true });
    console.log(table);
    fillPlace(name, table, 'docs/enrolment.md');
  }
}
