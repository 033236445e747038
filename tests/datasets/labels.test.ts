import { describe, expect, it } from 'vitest';
import { labelsByShare } from '../../src/datasets/matcher-labels.ts';
import { labelledExamples } from '../../src/train/examples.ts';
import { columnLabels, columnQualities, matcherLabels, normalisedMatchScores } from '../../src/train/index.ts';
import { matchedSet, setOf } from '../support/training.ts';

const withColumn = (name, ...cells) =>
  setOf({ labels: [`image;${name}`, ...cells.map((cell, i) => `${i};${cell}`)].join('\n') });

describe('a column', () => {
  it("gives the papers' classes for NFIQ 1 levels and class names", () => {
    const set = withColumn('label', 1, '2,0', 3, '4.0', 5, 'Medium', 'SUFFICIENT', 'poor');
    expect(columnLabels(set, 'label').join(' ')).toBe('good medium medium bad bad medium good bad');
  });

  it.each(['0', '6', '10', '2.5', 'fine', ''])('names the row of the label "%s"', (cell) => {
    expect(() => columnLabels(withColumn('label', 1, cell), 'label')).toThrow(/labels.csv, row 3: expected an NFIQ 1/);
  });

  it('names the rows of a single class', () => {
    expect(() => labelledExamples([withColumn('label', 2, 3)], { from: 'column', column: 'label' })).toThrow(
      'labels.csv, row 2 to labels.csv, row 3: expected at least two classes, but every image is medium',
    );
  });

  it('turns NFIQ 1 round, and ranks a missing value last', () => {
    expect(columnQualities(withColumn('NFIQ 1', 1, 5, ''), 'nfiq 1')).toEqual([-1, -5, -Infinity]);
    expect(columnQualities(withColumn('nfiq2', 40, ''), 'nfiq2')).toEqual([40, 0]);
  });

  it('of scores is poor in its lowest share, and never parts equal scores', () => {
    expect(labelsByShare([4, 1, Number.NaN, 2, 3], 0.5)).toEqual(['good', 'bad', undefined, 'bad', 'good']);
    expect(labelsByShare([0, 0, 0, 7], 0.25)).toEqual(['bad', 'bad', 'bad', 'good']);
  });
});

describe("NIST's normalised match score", () => {
  it("is the mated mean in deviations above the image's non-mated mean, or the set's where it has few", () => {
    const others = Array.from({ length: 10 }, (_, i) => `a,other${i},0,${i % 2 ? 13 : 7}`);
    const set = setOf({ pairs: ['a,b,mated,m', 'a,b,1,30', 'a,c,1,50', ...others].join('\n') });
    const [a, b, , other] = normalisedMatchScores(set);
    expect(a).toBeCloseTo((40 - 10) / Math.sqrt(90 / 9));
    expect(b).toBeCloseTo((30 - 10) / Math.sqrt(180 / 19));
    expect(other).toBeNaN();
  });

  it('calls 56 of 300 poor, which are images of low quality', () => {
    const set = matchedSet(1, 75);
    const all = columnQualities(set, 'score');
    const poor = (labelling) => matcherLabels(set, labelling).flatMap((label, i) => (label === 'bad' ? all[i] : []));
    const qualities = poor();
    expect(qualities).toHaveLength(56);
    expect(qualities.filter((quality) => quality < 0.3).length).toBeGreaterThan(45);
    expect(poor({ matcher: 'M', poorShare: 0.1 })).toHaveLength(30);
  });

  it('names the matchers that there are', () => {
    expect(() => matcherLabels(matchedSet(1, 2), { matcher: 'x' })).toThrow('expected the scores of x, but got m');
  });
});

describe('equation 4', () => {
  const pairs = 'a,b,mated,m\na,b,1,40\na,c,1,60\nb,c,1,50\nd,e,1,70';
  const labati = { measure: 'labati' };

  it.each([
    ['rows of pairs.csv', { pairs: `${pairs}\na,a,1,120\nb,b,1,100\nd,d,1,200` }],
    ['a column of labels.csv', { pairs, labels: 'image,m_self\na,120\nb,100\nc,\nd,200\ne,' }],
  ])('takes self scores from %s, cuts at 96, and needs two mates', (_, tables) => {
    const [a, b] = normalisedMatchScores(setOf(tables), labati);
    expect(a).toBeCloseTo(120 + (50 - 120) / Math.sqrt(200));
    expect(b).toBeCloseTo(100 + (45 - 100) / Math.sqrt(50));
    expect(matcherLabels(setOf(tables), labati)).toEqual(['good', 'bad', undefined, undefined, undefined]);
  });

  it('says how to get self scores', () =>
    expect(() => matcherLabels(setOf({ pairs }), labati)).toThrow('pairs --self'));
});
