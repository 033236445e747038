/**
 * `npm run tuning [PRIOR...]` tunes to each benchmark set alone, held out by finger, and writes the EDC gains to
 * docs/training.md. The start is the default's recipe fitted without that set's sensor, as it would be for a user.
 * With priors it only prints the gains of each.
 */
import { join } from 'node:path';
import { fillPlace } from '../scripts/pages.ts';
import { selectSets } from '../src/datasets/corpus.ts';
import { matchSets } from '../src/datasets/matching.ts';
import { storedCorpus } from '../src/datasets/stored-corpus.ts';
import { readDataSets } from '../src/datasets/stored-sets.ts';
import { decimal } from '../src/display/figures.ts';
import { markdownTable } from '../src/display/table.ts';
import { setGain } from '../src/evaluate/edc.ts';
import { mean } from '../src/math/statistics.ts';
import { loadModel } from '../src/models/catalogue.ts';
import { type Model, rate } from '../src/models/model.ts';
import { crossValidate, fit, imageFolds } from '../src/train/fit.ts';
import { type Recipe, recipeOf } from '../src/train/recipe.ts';
import { TRAINERS } from '../src/train/trainers/all.ts';
import { tuningOf } from '../src/train/trainers/tuned.ts';
import { SHARED } from './shared-data.ts';

const priors = process.argv.slice(2).map(Number);
const shipped = loadModel('default');
const usual = recipeOf(shipped.file);
const sets = readDataSets(join(SHARED, 'data'));
const corpus = storedCorpus(sets);

const unseen = new Map<string, Model>();
for (const fold of new Set(sets.map((set) => set.fold))) {
  unseen.set(
    fold,
    loadModel(
      await fit(
        usual,
        selectSets(corpus, (set) => set.fold !== fold),
      ),
    ),
  );
}

const gains = new Map<string, number[]>();
for (const set of sets) {
  const own = selectSets(corpus, (other) => other === set);
  const ownPairs = { ...own, sets: await matchSets([set], { matcher: 'ridgescore' }) };
  const [rows] = await own.measure([shipped.extractor]);
  const add = (name: string, scores: number[]): unknown =>
    gains.set(name, [...(gains.get(name) ?? []), setGain(set, scores)]);
  const heldOut = async (change: Partial<Recipe>, data = own): Promise<number[]> => {
    const recipe: Recipe = { ...usual, labels: { from: 'matcher' }, options: {}, ...change };
    return (await crossValidate(recipe, data, imageFolds([set], 'finger', recipe.seed))).scores;
  };
  const start = unseen.get(set.fold) as Model;
  TRAINERS.unseen = tuningOf(() => start);
  add(
    'The default',
    rows.map((row) => rate(start, row).score),
  );
  for (const options of priors.length > 0 ? priors.map((prior) => ({ prior })) : [undefined]) {
    const which = options ? ` (${options.prior})` : '';
    add(`Tuned to the set's own pairs.csv${which}`, await heldOut({ classifier: 'unseen', options }));
    add(`Tuned to the built-in matcher's scores${which}`, await heldOut({ classifier: 'unseen', options }, ownPairs));
  }
  if (priors.length === 0) add('`linear`, from nothing', await heldOut({ classifier: 'linear' }));
}

const [[, baseline]] = gains;
const table = markdownTable(
  {
    title: 'Tuning to one set',
    header: ['Model', 'EDC gain', 'Sets ahead', 'Sets behind'],
    rows: [...gains].map(([name, bySet]) => [
      name,
      decimal(mean(bySet)),
      ...[1, -1].map((sign) => String(bySet.filter((gain, i) => Math.sign(gain - baseline[i]) === sign).length)),
    ]),
  },
  { markup: true },
);
console.log(table);
if (priors.length === 0) fillPlace('tuning', table, 'docs/training.md');
