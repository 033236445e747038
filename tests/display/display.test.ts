import { expect, it } from 'vitest';
import { percent } from '../../src/display/figures.ts';
import { qualityPixels } from '../../src/display/ramp.ts';
import { markdownTable, textTable } from '../../src/display/table.ts';

it('never rounds a share to none or all, and shows a dash for no share', () => {
  const shown = [0, 1e-6, 0.5, 1 - 1e-6, 1, Number.NaN, undefined].map((share) => percent(share));
  expect(shown).toEqual(['0.0%', '<0.1%', '50.0%', '>99.9%', '100.0%', '-', '-']);
});

const table = {
  title: 'Sets',
  header: ['set', 'sensor', 'gain'],
  rows: [
    ['a|b', 'optical', '0.5'],
    ['\x1b', 'swipe', '-'],
  ],
};

it('lines figures up on the right, and keeps names as text', () => {
  expect(textTable(table)).toBe('Sets\n  set     sensor   gain\n  a|b     optical   0.5\n  \\u001b  swipe       -\n');
  expect(markdownTable(table).split('\n').slice(2, 5)).toEqual([
    '| set     | sensor  | gain |',
    '| ------- | ------- | ---: |',
    '| a\\|b    | optical |  0.5 |',
  ]);
});

it('paints poor cells red and good ones blue, and leaves the background clear', () => {
  const pixels = qualityPixels(Float32Array.of(0, 1, 1), Uint8Array.of(1, 1, 0));
  expect([pixels[0] > pixels[2], pixels[6] > pixels[4], pixels[3], pixels[11]]).toEqual([true, true, 255, 0]);
});
