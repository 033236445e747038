/** How alike two prints of an enrolment are. */
import type { GreyImage } from '../image/image.ts';
import { WORKING_PPI } from '../image/resolution.ts';
import type { Kernels } from '../kernels/kernels.ts';
import { align, type Tally } from '../kernels/match.ts';
import { matchScore } from './match-score.ts';
import { Matcher } from './matcher.ts';
import { Template } from './template.ts';

export interface Described {
  /** With its settled resolution. */
  image: GreyImage;
  template: Template;
  /** Its templates at other prints' resolutions, made when they are needed. */
  rescaled?: Record<number, Template>;
}

export interface Likeness {
  /** The matcher's score, which says whether they are one finger. */
  score: number;
  /** The minutiae that pair up, each counted from 0 to 1 by its closeness, at the resolutions that they would be kept at. */
  paired: number;
}

/**
 * An estimated resolution can be wrong, or differ between two captures from one scanner, and no finger matches itself
 * at another scale. So such a print is tried at the other's resolution too.
 */
export function likenessOf(kernels: Kernels, a: Described, b: Described): Likeness {
  const tallyOf = (one: Template, other: Template): Tally =>
    align(kernels, Template.bytesOf(one), Template.bytesOf(other));
  const scoreAtScaleOf = (other: Described, own: Described): number => {
    const { ppi = WORKING_PPI } = other.image;
    if (own.image.ppiSource !== 'estimated' || own.image.ppi === ppi) return 0;
    own.rescaled ??= {};
    own.rescaled[ppi] ??= new Matcher(kernels).template({ ...own.image, ppi, ppiSource: 'caller' });
    return matchScore(tallyOf(own.rescaled[ppi], other.template));
  };
  const tally = tallyOf(a.template, b.template);
  return { score: Math.max(matchScore(tally), scoreAtScaleOf(a, b), scoreAtScaleOf(b, a)), paired: tally.closeness };
}
