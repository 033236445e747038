import { expect, it } from 'vitest';
import { parseRawSize } from '../../src/decode/raw-size.ts';

it.each([
  ['256x360', 8],
  ['256X360x16', 16],
  [' 256×360×4', 4],
])('reads the size %j', (text, bits) => expect(parseRawSize(text)).toEqual({ width: 256, height: 360, bits }));

it.each(['', '256', '0x360', '256x360x12', '-256x360', '9000x9000'])('refuses the size %j', (text) =>
  expect(parseRawSize(text)).toBeUndefined(),
);

it('reads an offset', () => expect(parseRawSize('320x400@4')).toEqual({ width: 320, height: 400, bits: 8, offset: 4 }));
