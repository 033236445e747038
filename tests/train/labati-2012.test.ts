import { expect, it, onTestFinished, vi } from 'vitest';
import { readTable } from '../../src/datasets/table.ts';
import { createCorpus, TRAINERS } from '../../src/train/index.ts';
import { discardingTable, eerWithoutLowest } from '../../src/train/papers/labati-2012/discarding.ts';
import { reproduceLabati2012 } from '../../src/train/papers/labati-2012/index.ts';

/** Ten fingers of four images. The first image of every finger but the last three is poor, and fails with its mates. */
const isPoor = (place) => place % 4 === 0 && place < 28;
const places = [...Array(40).keys()];
const pairs = places.flatMap((a) =>
  places.slice(a + 1).map((b) => {
    const mated = a >> 2 === b >> 2;
    return { a, b, mated, scores: [mated ? (isPoor(a) ? 0 : 100) : 5 + ((a + b) % 7)] };
  }),
);
const images = places.map((place) => ({ name: `${place}`, finger: `${place >> 2}`, origin: '' }));
const set = { name: 'scans', fold: '', about: {}, images, matchers: ['bozorth3'], pairs };
const qualities = places.map((place) => (isPoor(place) ? 10 : 90));

it('discards exactly as many as asked, drawing lots among equal qualities', () => {
  expect(eerWithoutLowest(pairs, qualities, 0, 1)).toBeCloseTo(21 / 60);
  expect(eerWithoutLowest(pairs, qualities, 7, 1)).toBe(0);
  expect(eerWithoutLowest(pairs, qualities, 4, 1)).toBeCloseTo(9 / 48);
  // The poor images come first in the set, and a measure that knows nothing must not gain by that.
  expect(eerWithoutLowest(pairs, Array(40).fill(1), 8, 1)).toBeCloseTo(21 / 60, 1);
});

it('pools the sets in Table IV, and sets NFIQ 1 beside the network', () => {
  const csv = `image,nfiq1\n${places.map((place) => `${place},${isPoor(place) ? 2 : 1}`).join('\n')}`;
  const labelled = { ...set, labels: readTable(Buffer.from(csv), 'labels.csv', ['image']) };
  const scores = [...qualities, ...qualities];
  const grades = scores.map((score, place) => (score < 50 && place < 40 ? 'bad' : 'medium'));
  expect(discardingTable([labelled, labelled], { scores, grades }, 1).rows.map((row) => row.slice(1, 4))).toEqual([
    ['80', '0', '35.00%'],
    ['73', '7', '21.21%'],
    ['64', '16', '0.00%'],
    ['66', '14', '0.00%'],
    ['80', '0', '35.00%'],
    ['64', '16', '0.00%'],
  ]);
});

it('gives the three tables, and counts a poor image as a positive', async () => {
  const { network } = TRAINERS;
  vi.spyOn(TRAINERS, 'network').mockImplementation((data, seed, options) =>
    network(data, seed, { ...options, epochs: 20 }),
  );
  onTestFinished(() => vi.restoreAllMocks());
  // Only the best set sees the quality.
  const rowsOf = ({ set, names }) =>
    places.map((place) => Float64Array.from(names, () => (set === 'gabor-std-1' ? qualities[place] : 0)));
  const tables = [];
  for await (const table of reproduceLabati2012(
    createCorpus([set], async (all) => all.map(rowsOf)),
    1,
  ))
    tables.push(table);
  expect(tables.map(({ rows }) => rows.length)).toEqual([24, 9, 3]);
  const row = (name) => tables[0].rows.find(([first]) => first === name).join(' ');
  expect(row('gabor-std-1')).toBe('gabor-std-1 6x6 36 45 17.5% 0.0% 0.0% 82.5% 1.00 1.00 0.0% 1.0%');
  expect(row('hog-1')).toBe('hog-1 3x3x12 108 55 0.0% 17.5% 0.0% 82.5% 0.00 1.00 17.5% 3.0%');
});
