import { expect, it } from 'vitest';
import { planComparisons, planScans } from '../../research/scans/plan.ts';
import { createScorer } from '../../src/index.ts';
import { mean } from '../../src/math/statistics.ts';
import { labati2012, loadModel } from '../../src/models/index.ts';
import { unwrap } from '../../src/unwrap/index.ts';
import { synthesizePrint } from '../../synth/index.ts';
import { FAULTS } from '../../synth/scans/faults.ts';
import { simulateScan } from '../../synth/scans/scan.ts';

const scorer = await createScorer({ model: labati2012 });
const prints = [1, 2, 3].map((seed) => synthesizePrint({ seed, width: 300, height: 380 }));
const assessScans = (fault) =>
  Promise.all(
    prints.map(async (print, seed) =>
      scorer.assess(await unwrap(simulateScan(print, { finger: seed, seed, spacing: 0.08, fault }))),
    ),
  );
const clean = await assessScans();

it('is shipped by name too, and says that its training data is simulated', () => {
  expect(loadModel('labati2012').file).toEqual(labati2012.file);
  expect(labati2012.file.description).toMatch(/training data is simulated/);
});

it('accepts clean scans', () => {
  for (const result of clean) expect(result).toMatchObject({ accept: true, model: 'labati2012' });
});

it.each(Object.keys(FAULTS))('scores scans with the fault %s lower', async (kind) => {
  const scores = (results) => mean(results.map(({ score }) => score));
  expect(scores(await assessScans({ kind, strength: 0.9 }))).toBeLessThan(scores(clean) - 10);
});

it('is tested on other fingers and fault strengths than it was trained on', () => {
  const set = { name: 'own', about: { sensor: 'optical' } };
  const sources = Array.from({ length: 400 }, (_, number) => ({ set, name: `${number}`, number, finger: number >> 2 }));
  const parts = [planScans(sources, 'train'), planScans(sources, 'test')];
  const shared = (keyOf) => parts[0].flatMap(keyOf).filter((key) => parts[1].flatMap(keyOf).includes(key));
  expect(shared(({ source }) => source.finger)).toEqual([]);
  expect(shared(({ fault }) => (fault ? Math.floor(5 * fault.strength) : []))).toEqual([]);
  for (const scans of parts) {
    expect(scans.filter(({ fault }) => fault).length / scans.length).toBe(0.2);
    expect(planComparisons(scans).filter(({ a, b }) => a !== b && scans[a].source === scans[b].source)).toEqual([]);
  }
});
