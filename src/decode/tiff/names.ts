// What a refusal calls the values that are not read, as TIFF 6.0 and LibTIFF register them.
import type { RidgescoreError } from '../../error.ts';
import { unsupported } from '../faults.ts';
import { TIFF } from './directory.ts';

const NAMES: Record<'compression' | 'photometric interpretation' | 'predictor', Record<number, string>> = {
  compression: {
    2: 'CCITT run-length compression',
    3: 'CCITT Group 3 fax compression',
    4: 'CCITT Group 4 fax compression',
    6: 'old-style JPEG compression',
    33003: 'JPEG 2000 compression',
    33005: 'JPEG 2000 compression',
    34661: 'JBIG compression',
    34712: 'JPEG 2000 compression',
    34887: 'LERC compression',
    34925: 'LZMA compression',
    50000: 'Zstandard compression',
    50001: 'WebP compression',
    50002: 'JPEG XL compression',
  },
  'photometric interpretation': {
    0: 'grey',
    1: 'grey',
    2: 'RGB colour',
    3: 'a palette',
    4: 'a transparency mask',
    5: 'CMYK colour',
    6: 'YCbCr colour',
    8: 'CIELAB colour',
    9: 'CIELAB colour',
    10: 'CIELAB colour',
    32803: "a camera's raw mosaic",
    34892: "a camera's raw colour",
  },
  predictor: { 2: 'horizontal differencing', 3: 'the floating-point predictor' },
};

export function refusal(tag: keyof typeof NAMES, value: number, detail = ''): RidgescoreError {
  return unsupported(TIFF, `${NAMES[tag][value] ?? `an unknown ${tag} (${value})`}${detail}`);
}
