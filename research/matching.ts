/**
 * `npm run matching` compares every two images within each benchmark set. It fits the match score to five of the sets,
 * sets the threshold on all non-mated pairs, and writes both to src/enrol and the error rates to docs/matching.md.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillPlace } from '../scripts/pages.ts';
import { output, ROOT } from '../scripts/programs.ts';
import { planPairs } from '../src/datasets/pair-plan.ts';
import { mapImages } from '../src/datasets/set-images.ts';
import { readDataSets, type StoredSet } from '../src/datasets/stored-sets.ts';
import { percent, whole } from '../src/display/figures.ts';
import { markdownTable } from '../src/display/table.ts';
import { matchScore, SCORE_STEPS } from '../src/enrol/match-score.ts';
import { Matcher } from '../src/enrol/matcher.ts';
import { Template } from '../src/enrol/template.ts';
import { equalErrorRate } from '../src/evaluate/eer.ts';
import { loadKernels } from '../src/kernels/load.ts';
import { align } from '../src/kernels/match.ts';
import { ascending, mean } from '../src/math/statistics.ts';
import { type Aligned, fitEvidence } from './matching/evidence.ts';
import { SHARED } from './shared-data.ts';

/** The hardest set of each kind of sensor, and one with much stretch. The kernels' constants were chosen on them too. */
const TUNING_SETS = ['fvc2000-db3-b', 'fvc2002-db3-b', 'fvc2004-db1-b', 'fvc2004-db3-b', 'nist-minex3'];
/** One false match in each of these many pairs. */
const ODDS = [100, 1000, 10_000, 100_000];
const DEFAULT_ODDS = 10_000;
const CALIBRATION = 'src/enrol/match-calibration.json';

const kernels = await loadKernels();
const matcher = new Matcher(kernels);

/** `all` is every pair of the set, and `listed` those of its pairs.csv. */
async function alignSet(set: StoredSet): Promise<{ set: StoredSet; all: Aligned[]; listed: Aligned[] }> {
  const templates = await mapImages([set], (image) => Template.bytesOf(matcher.template(image)));
  const fingers = set.images.map(({ finger }) => finger);
  const all = planPairs(fingers, { nonMated: Infinity, seed: 1 }).map((pair) => ({
    ...pair,
    tally: align(kernels, templates[pair.a], templates[pair.b]),
  }));
  const key = ({ a, b }: { a: number; b: number }): number => Math.min(a, b) * fingers.length + Math.max(a, b);
  const inTable = new Set(set.pairs.map(key));
  return { set, all, listed: all.filter((pair) => inTable.has(key(pair))) };
}

const sets: Awaited<ReturnType<typeof alignSet>>[] = [];
for (const set of readDataSets(join(SHARED, 'data'))) sets.push(await alignSet(set));
const isTuning = ({ set }: { set: StoredSet }): boolean => TUNING_SETS.includes(set.name);
const evidence = fitEvidence(sets.filter(isTuning).flatMap(({ listed }) => listed));
const scoresOf = (pairs: Aligned[], mated: boolean): number[] =>
  pairs.filter((pair) => pair.mated === mated).map(({ tally }) => matchScore(tally, evidence));

const everyPair = sets.flatMap(({ all }) => all);
const nonMated = ascending(scoresOf(everyPair, false)).reverse();
const thresholdAt = (odds: number): number =>
  Math.round(SCORE_STEPS * nonMated[Math.floor(nonMated.length / odds)] + 1) / SCORE_STEPS;
const threshold = thresholdAt(DEFAULT_ODDS);
const missed = (pairs: Aligned[], least: number): number =>
  mean(scoresOf(pairs, true).map((score) => +(score < least)));

const rate = (share: number): string => percent(share, 2);
const table = (title: string, [header, ...rows]: string[][]): string =>
  markdownTable({ title, header, rows }, { markup: true });

function errorRow(name: string, some: typeof sets): string[] {
  const rates = some.map(({ set, all, listed }) => {
    const ours = listed.map((pair) => ({ ...pair, scores: [matchScore(pair.tally, evidence)] }));
    const peers = ['bozorth3', 'sourceafis'].map((peer) => equalErrorRate(set.pairs, set.matchers.indexOf(peer)));
    return [equalErrorRate(ours, 0), ...peers, missed(all, threshold)];
  });
  const others = some.flatMap(({ all }) => scoresOf(all, false));
  return [
    name,
    ...rates[0].map((_, i) => rate(mean(rates.map((row) => row[i])))),
    `${others.filter((score) => score >= threshold).length} of ${whole(others.length)}`,
  ];
}

const [tuning, unseen] = [sets.filter(isTuning), sets.filter((one) => !isTuning(one))];
const errors = table('By set', [
  ['Set', 'EER', 'EER of Bozorth3', 'EER of SourceAFIS', 'Missed', 'False matches'],
  ...sets.map((one) => errorRow(`${one.set.name}${isTuning(one) ? ' (tuning)' : ''}`, [one])),
  errorRow(`**The ${tuning.length} tuning sets**`, tuning),
  errorRow(`**The other ${unseen.length}**`, unseen),
  errorRow(`**All ${sets.length}**`, sets),
]);
const thresholds = table('By threshold', [
  ['False matches', '`threshold`', 'Missed'],
  ...ODDS.map((odds) => [
    `1 in ${whole(odds)}${odds === DEFAULT_ODDS ? ' (default)' : ''}`,
    thresholdAt(odds).toFixed(2),
    rate(mean(sets.map(({ all }) => missed(all, thresholdAt(odds))))),
  ]),
]);

console.log(errors + thresholds);
writeFileSync(join(ROOT, CALIBRATION), JSON.stringify({ evidence, threshold }));
output('npx', ['biome', 'format', '--write', CALIBRATION]);
fillPlace('errors', errors, 'docs/matching.md');
fillPlace('thresholds', thresholds, 'docs/matching.md');
