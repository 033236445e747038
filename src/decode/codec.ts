import type { GreyImage } from '../image/image.ts';
import type { Kernels } from '../kernels/kernels.ts';
import type { Encoding, Labels } from './entry.ts';
import type { Budget } from './limits.ts';

/** What the codecs of one `decode` call share. Calls share the kernels too, so never hold a pointer across an `await`. */
export interface Job {
  kernels: Kernels;
  budget: Budget;
  /** Whether a colour picture stays RGBA. */
  colour?: boolean;
}

/** Pixels per inch, across and down. */
export type Density = readonly [x: number, y: number];

/** An image and the resolution in its own tag, believable or not. */
export interface Picture extends Pick<GreyImage, 'data' | 'width' | 'height' | 'tints'> {
  density?: Density;
}

export type Codec = (bytes: Uint8Array, job: Job) => Picture | Promise<Picture>;

/** One image of a file, found but not yet decoded. */
export interface Part extends Labels {
  /** The resolution in a record's header. */
  density?: Density;
  /** The size that the header states, where it is known before decoding. */
  size?: { width: number; height: number };
  read(job: Job): Promise<Picture & { encoding: Encoding }>;
}
