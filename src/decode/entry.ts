import type { RidgescoreError } from '../error.ts';
import type { GreyImage } from '../image/image.ts';
import type { StoredQuality } from '../image/stored-quality.ts';

/** How the pixels were stored. `none` is a raw frame, or a record's uncompressed image. */
export type Encoding = 'none' | 'wsq' | 'jpeg2000' | 'png' | 'tiff' | 'bmp' | 'jpeg' | 'pgm';

/** What a record or a wrapper says about an image. */
export interface Labels {
  /** The record's finger position: 0 unknown, 1 to 10 from right thumb to left little finger, 11 to 15 plain and slaps. */
  position?: number;
  /** The fingers, from 1 to 10, that an ANSI/NIST-ITL transaction says are amputated or bandaged, if any are. */
  absent?: number[];
  /** The quality values that the record holds, if it holds any. */
  storedQuality?: StoredQuality[];
}

export interface DecodedImage extends GreyImage, Labels {
  encoding: Encoding;
  /** Absent, like `ppi`, where nobody states a resolution. */
  ppiSource?: 'caller' | 'record' | 'tag';
  error?: undefined;
}

/** An unreadable image in a sound record. It has no pixels, and `assess` throws its `error`. */
export interface DamagedImage extends GreyImage, Labels {
  encoding?: undefined;
  error: RidgescoreError;
}

export type Entry = DecodedImage | DamagedImage;
