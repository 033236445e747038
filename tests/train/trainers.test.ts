import { describe, expect, it } from 'vitest';
import { CLASSIFIERS } from '../../src/classifiers/all.ts';
import { createRandom, normal } from '../../src/math/random.ts';
import { TRAINERS } from '../../src/train/index.ts';
import { clouds } from '../support/training.ts';

/** The stored classifier's answers. A network's class is its nearest target. */
async function answers(name, data, rows, options = {}) {
  const { classifier } = await TRAINERS[name](data, 1, options);
  const predict = CLASSIFIERS[classifier.type](JSON.parse(JSON.stringify(classifier)), rows[0].length);
  const nearest = (output) => (output > 0 ? 'good' : 'bad');
  return rows.map(predict).map(({ output, grade }) => ({ output, grade: grade ?? nearest(output) }));
}

async function accuracy(name, draw, options) {
  const { rows, labels } = draw(2);
  const found = await answers(name, draw(1), rows, options);
  return found.filter(({ grade }, i) => grade === labels[i]).length / rows.length;
}

/** For a seed, 300 normal points of the plane, each moved and labelled by `place`. */
const plane = (place) => (seed) => {
  const random = createRandom(seed);
  const points = Array.from({ length: 300 }, (_, i) => place(normal(random), normal(random), i % 2));
  return {
    rows: points.map(([, ...row]) => Float64Array.from(row)),
    labels: points.map(([good]) => (good ? 'good' : 'bad')),
  };
};
const line = (good, bad) => ({
  rows: [...good, ...bad].map((x) => Float64Array.of(x)),
  labels: [...good.map(() => 'good'), ...bad.map(() => 'bad')],
});

describe.each(['network', 'knn', 'ldc', 'klldc', 'pcldc', 'quadratic', 'gp'])('%s', (name) => {
  it('learns despite unequal scales and a constant, with an output that rises with quality', async () => {
    // The axis that parts these classes has little spread within them, so KL would drop it.
    const options = name === 'klldc' ? { variance: 0.99 } : {};
    expect(await accuracy(name, (seed) => clouds(seed, { good: 60, bad: 30 }), options)).toBeGreaterThan(0.95);
    const centres = [-3e-3, 0, 3e-3].map((x) => Float64Array.of(x, 0, 7));
    const [bad, medium, good] = await answers(name, clouds(1), centres, options);
    expect(bad.output).toBeLessThan(medium.output);
    expect(medium.output).toBeLessThan(good.output);
  });

  it('fits one image of each class, and the same model twice', async () => {
    const data = line([1], [0]);
    expect(
      (await answers(name, data, data.rows, name === 'network' ? { decay: 0 } : {})).map(({ grade }) => grade),
    ).toEqual(data.labels);
    expect(TRAINERS[name](clouds(1), 3, {})).toEqual(TRAINERS[name](clouds(1), 3, {}));
  });

  it('refuses an unknown option', () => expect(() => TRAINERS[name](clouds(1), 1, { depth: 2 })).toThrow('at depth'));
});

describe('the network', () => {
  const quadrants = plane((x, y) => [x * y > 0, x, y]);

  it('learns what no line can part', async () => {
    expect(await accuracy('network', quadrants, { hidden: 8 })).toBeGreaterThan(0.85);
    expect(await accuracy('ldc', quadrants)).toBeLessThan(0.7);
  });

  it('follows its seed and size', () => {
    const [first, second] = [1, 2].map((seed) => TRAINERS.network(clouds(1), seed, { hidden: 3 }).classifier);
    expect(first.hidden).toHaveLength(3);
    expect(first).not.toEqual(second);
  });

  it('fits the mean target where the features tell nothing, with classes weighed alike on request', async () => {
    const data = line(Array(150).fill(1), Array(50).fill(1));
    const outputOf = async (balance) => (await answers('network', data, data.rows, { balance, decay: 0 }))[0].output;
    expect(await outputOf(false)).toBeCloseTo(0.5, 1);
    expect(await outputOf(true)).toBeCloseTo(0, 1);
  });
});

it('lets the k nearest vote, and gives a tie to the nearer', async () => {
  const vote = async (k) => (await answers('knn', line([1, 9], [2, 3]), [Float64Array.of(0)], { k }))[0];
  expect(await Promise.all([1, 2, 3, 50].map(vote))).toEqual([
    { grade: 'good', output: 1 },
    { grade: 'good', output: 0 },
    { grade: 'bad', output: -1 / 3 },
    { grade: 'good', output: 0 },
  ]);
});

describe('the discriminants', () => {
  it.each([
    ['ldc', line([3, 5, 3, 5], [-1, 1]), Math.log(2) + (3 ** 2 - 1 ** 2) / 2],
    ['quadratic', line([3, 5], [-2, 2]), Math.log(2) + (3 ** 2 / 4 - 1 ** 2) / 2],
  ])("give the normal classes' log odds: %s", async (name, data, odds) => {
    expect((await answers(name, data, [Float64Array.of(3)], { ridge: 1e-9 }))[0].output).toBeCloseTo(odds, 3);
  });

  it('part classes of one centre only when quadratic', async () => {
    const rings = plane((x, y, good) => (good ? [true, x, y] : [false, 6 * x, 6 * y]));
    expect(await accuracy('quadratic', rings)).toBeGreaterThan(0.88);
    expect(await accuracy('ldc', rings)).toBeLessThan(0.75);
  });

  it('expand on the axes of all rows (PC) or of the spread within classes (KL)', async () => {
    const apart = plane((x, y, good) => [good, 9 * good + x, 9 * good - x, 9 * good + x / 2, y]);
    expect(await accuracy('pcldc', apart, { variance: 0.1 })).toBeGreaterThan(0.99);
    expect(await accuracy('klldc', apart, { variance: 0.1 })).toBeLessThan(0.7);
  });
});
