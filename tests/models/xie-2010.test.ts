import { join } from 'node:path';
import { expect, it } from 'vitest';
import { storedCorpus } from '../../src/datasets/stored-corpus.ts';
import { readDataSets } from '../../src/datasets/stored-sets.ts';
import { createScorer } from '../../src/index.ts';
import { loadModel, xie2010, xie2010Capacitive, xie2010Optical, xie2010Thermal } from '../../src/models/index.ts';
import { columnLabels, crossValidate, imageFolds, recipeOf, selectSets } from '../../src/train/index.ts';
import { dry, noisy, synthesizePrint } from '../../synth/index.ts';
import { noiseImage } from '../support/images.ts';
import { libsvmGrades } from '../support/libsvm.ts';
import { describeShared, SHARED } from '../support/shared.ts';

const MODELS = Object.entries({
  xie2010,
  'xie2010-optical': xie2010Optical,
  'xie2010-capacitive': xie2010Capacitive,
  'xie2010-thermal': xie2010Thermal,
});
const print = synthesizePrint({ seed: 1 });

it.each(MODELS)('%s prefers a clean print, and grades noise bad', async (name, model) => {
  expect(loadModel(name).file).toEqual(model.file);
  const scorer = await createScorer({ model });
  const clean = scorer.assess(print);
  expect(clean).toMatchObject({ model: name, accept: true });
  for (const fault of [dry, noisy]) expect(scorer.assess(fault(print, 1, 1)).score).toBeLessThan(clean.score);
  expect(model.predict(scorer.features(noiseImage(300, 300, 1))).grade).toBe('bad');
});

describeShared('the xie2010 models on the benchmark prints', () => {
  const corpus = storedCorpus(readDataSets(join(SHARED, 'data')), { ppi: 500 });
  const timeout = 300_000;

  it.each(MODELS)('%s answers as LIBSVM does on every image', { timeout }, async (_, { file, extractor, predict }) => {
    const { sets, measure } = selectSets(corpus, ({ name }) => name in file.provenance.sets);
    const [[rows], [all]] = [await measure([extractor]), await corpus.measure([extractor])];
    const data = { rows, labels: sets.flatMap((set) => columnLabels(set, 'nfiq1')), groups: [] };
    expect(all.map((row) => predict(row).grade)).toEqual(await libsvmGrades(data, file.provenance.chosen, all));
  });

  it("beats NFIQ 1's EDC gain on unseen devices, and finds bad captures", { timeout }, async () => {
    const { gain, confusion } = await crossValidate(recipeOf(xie2010.file), corpus, imageFolds(corpus.sets, 'set', 1));
    expect(gain).toBeGreaterThan(0.224);
    expect(Math.min(...confusion.recall)).toBeGreaterThan(0.4);
  });
});
