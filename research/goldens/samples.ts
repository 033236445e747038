import { readdirSync, readFileSync } from 'node:fs';
import { decode } from '../../src/decode/index.ts';
import { allRidgeFeatures } from '../../src/features/ridge.ts';
import { createScorer, type Image } from '../../src/index.ts';
import { loadModel, MODEL_NAMES } from '../../src/models/index.ts';

export const GOLDENS: URL = new URL('../../tests/goldens/samples.json', import.meta.url);
const SAMPLES = new URL('../../samples/', import.meta.url);

/** For each sample, every `ridge` measure to its last bit, and each shipped model's verdict. */
export async function measureSamples(): Promise<Record<string, object>> {
  const scorers = await Promise.all(MODEL_NAMES.map((name) => createScorer({ model: loadModel(name) })));
  const extractor = allRidgeFeatures({});
  const samples: Record<string, object> = {};
  for (const file of readdirSync(SAMPLES)
    .filter((name) => name.endsWith('.png'))
    .sort()) {
    const image = (await decode(readFileSync(new URL(file, SAMPLES))))[0] as Image;
    const verdicts = scorers.map((scorer) => {
      const { model, score, grade, hints } = scorer.assess(image);
      return [model, [score, grade, ...hints].join(' ')];
    });
    const values = scorers[0].features(image, extractor);
    samples[file] = Object.fromEntries([...verdicts, ...extractor.names.map((name, i) => [name, values[i]])]);
  }
  return samples;
}
