/** Scorers whose checks were fitted to the other half of the data, and whose model to the other folds. */
import type { Fitted } from '../../src/assess/fitted.ts';
import { Scorer } from '../../src/assess/scorer.ts';
import { selectSets } from '../../src/datasets/corpus.ts';
import { storedCorpus } from '../../src/datasets/stored-corpus.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { loadModel } from '../../src/models/index.ts';
import { fit } from '../../src/train/index.ts';
import { DEFAULT_RECIPE } from '../models/default.ts';
import { cached } from '../verdict/cache.ts';
import { verdictFor } from '../verdict/fit.ts';
import { type Half, type HalfName, readHalf } from '../verdict/stock.ts';

export interface HeldOut {
  half: Half;
  /** For each of its sets. */
  scorers: Scorer[];
  /** The mask and the checks that they share. */
  fitted: Fitted;
}

/** The mask is always the one fitted to `seen`, so only `unseen` is new to all of it. */
export async function heldOut(tried: HalfName = 'unseen'): Promise<HeldOut> {
  const kernels = await loadKernels();
  const [seen, unseen] = [await readHalf(kernels, 'seen'), await readHalf(kernels, 'unseen')];
  const [known, half] = tried === 'unseen' ? [seen, unseen] : [unseen, seen];
  const fitted = await verdictFor(kernels, [known], [seen]);
  const corpus = storedCorpus([...seen.sets, ...unseen.sets]);
  const scorers: Scorer[] = [];
  for (const { fold } of half.sets) {
    const file = await cached(`model-without-${fold}`, () =>
      fit(
        DEFAULT_RECIPE,
        selectSets(corpus, (set) => set.fold !== fold),
      ),
    );
    scorers.push(new Scorer(kernels, loadModel(file), file.minScore, fitted));
  }
  return { half, scorers, fitted };
}
