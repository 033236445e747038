import { expect, it } from 'vitest';
import { setEntries } from '../../src/datasets/data-set.ts';
import { readTable } from '../../src/train/index.ts';
import { setOf } from '../support/training.ts';

it.each([
  ['the columns person and finger', { labels: 'file,person,finger\na,1,Thumb\nb,2,thumb\nc,1,thumb' }, [0, 1, 0]],
  ['chains of mated pairs', { pairs: 'a,b,mated,m\na,b,yes,9\nc,d,FALSE,1\nd,b,1.0,9' }, [0, 0, 2, 0]],
  ['names', { labels: 'image\nx/1_1.png\nx/1_2.png\ny/1_1.png' }, [0, 0, 2]],
  ["nothing, with a camera's names", { labels: 'image\nIMG_01.png\nIMG_02.png' }, [0, 1]],
])('tells the fingers from %s', (_, tables, firstOfFinger) => {
  const fingers = setOf(tables).images.map(({ finger }) => finger);
  expect(fingers.map((finger) => fingers.indexOf(finger))).toEqual(firstOfFinger);
});

it('joins pairs to labels as Windows and macOS spell names, an exact name first', () => {
  const labels = 'image\nx/José.png\na.png\nA.png';
  const { pairs } = setOf({ labels, pairs: 'a,b,mated,m\nX\\Jose\u0301.PNG,a.png,1,9\nA.png,a.png,0,1' });
  expect(pairs).toEqual([
    { a: 0, b: 1, mated: true, scores: [9] },
    { a: 2, b: 1, mated: false, scores: [1] },
  ]);
});

it('takes no row number or remark for a matcher', () => {
  expect(setOf({ pairs: ',Unnamed: 0,ID,a,b,mated,Own,note\n0,0,1,a,b,1,9,checked' }).matchers).toEqual(['own']);
});

it.each([
  [{ labels: 'image\na\n\na' }, 'labels.csv, row 4: expected "a" once, but row 2 has it too'],
  [{ labels: 'image,label\n,good' }, 'row 2: expected a name'],
  [
    { labels: 'image\na', pairs: 'a,b,mated,m\na,z,1,9' },
    'pairs.csv, row 2: expected an image of the set, but got "z"',
  ],
  [{ pairs: 'a,b,mated,m\na,b,maybe,9' }, 'row 2: expected 1 or 0'],
  [{ pairs: 'a,b,mated,m\na,b,1,\na,c,1,9' }, 'row 2: expected a score in column "m"'],
  [{ pairs: 'a,b,mated\na,b,1' }, 'expected a column of scores'],
  [{ pairs: 'a,b,m\na,b,1' }, 'expected a column "mated"'],
  [{ pairs: 'a,b,mated,m,distance\na,b,1,9,0.1\na,c,0,1,0.8' }, 'score higher in column "distance"'],
])('refuses %j', (tables, message) => expect(() => setOf(tables)).toThrow(message));

it('makes each set its own fold unless sets.csv says otherwise', () => {
  const foldsOf = (text) => setEntries(readTable(text, 'sets.csv', ['set'])).map(({ fold }) => fold);
  expect([foldsOf('set\na\nb'), foldsOf('Set;Fold\na;1\nb;1')].map(String)).toEqual(['a,b', '1,1']);
  expect(() => foldsOf('set,fold\na,1\nb,')).toThrow('row 3: expected a fold');
});
