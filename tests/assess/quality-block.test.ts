import { expect, it } from 'vitest';
import { qualityBlock } from '../../src/index.ts';

const own = { vendor: 0x1234, algorithm: 0xabcd };

it.each([0, 73, 100, 255])('writes the score %i, the vendor and the algorithm, high byte first', (score) => {
  expect(qualityBlock(score, own)).toEqual(Uint8Array.of(score, 0x12, 0x34, 0xab, 0xcd));
});

it.each([
  [101, own],
  [-1, own],
  [50.5, own],
  ['50', own],
  [50, { ...own, vendor: 0x10000 }],
  [50, { vendor: 1 }],
  [50, undefined],
])('refuses %j with %j', (score, numbers) => {
  expect(() => qualityBlock(score, numbers)).toThrow(expect.objectContaining({ code: 'invalid-option' }));
});

it("never writes NFIQ 2's vendor number", () => {
  expect(() => qualityBlock(50, { vendor: 0x0101, algorithm: 1 })).toThrow(/NFIQ 2's/);
});

it("never writes NFIQ 1's numbers, under which a low score would read as the best level", () => {
  expect(() => qualityBlock(1, { vendor: 0x000f, algorithm: 0x377d })).toThrow(/NFIQ 1's/);
  expect(qualityBlock(1, { ...own, algorithm: 0x377d })).toEqual(Uint8Array.of(1, 0x12, 0x34, 0x37, 0x7d));
});
