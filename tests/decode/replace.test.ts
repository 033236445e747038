import { expect, it } from 'vitest';
import { replaceInPieces } from '../../src/decode/replace.ts';

it.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'replaces the escapes that lie across two pieces, shifted by %i',
  (shift) => {
    const text = 'a'.repeat(shift) + 'b\\/%2b&#x0d;-'.repeat(6000);
    const escapes = /\\\/|%2b|&#x0d;|-/g;
    expect(replaceInPieces(text, escapes, () => '+')).toBe(text.replace(escapes, '+'));
  },
);
