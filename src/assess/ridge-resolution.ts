/** Settles an image's resolution: what is stated stands unless the ridges make it impossible. */
import type { Box, Image } from '../image/image.ts';
import { MAX_SIDE } from '../image/limits.ts';
import { MAX_PPI, MIN_PPI, type PpiSource, WORKING_PPI } from '../image/resolution.ts';
import { Plane } from '../kernels/survey.ts';
import type { View } from './view.ts';

/** The benchmark captures' medians: the ridges' period in pixels at 500 ppi, and the pad's area in cells. */
const ADULT_PERIOD = 8.9;
const ADULT_AREA = 1240;
/** Above the widest period among those captures, 12.3. */
const MAX_PERIOD = 12.8;
/** A record's header is no editor's default, so it takes a period that no finger has: 0.74 mm. */
const MAX_RECORD_PERIOD = 14.5;
/** A small child's. Finer ridges than this are far more likely an adult's under a false tag. */
const MIN_PERIOD = 5.4;
/** With no tag, an estimate under this is believed. It takes in 4 of the 1,877 benchmark captures, of small fingers with fine ridges. */
const REDUCED_PPI = 350;
/** Fingers differ by about this share, so an estimate this near to a usual resolution means that one. */
const FINGER_SPREAD = 0.18;
const USUAL_PPIS = [200, 250, 300, 500, 1000, 2000];
/** A survey measures periods over an octave, so these cover 100 to 2800 ppi. The likeliest come first. */
const TRIAL_PPIS = [500, 250, 1000, 140, 2000];
/** In log odds. About 1 upload in 20 has so odd a resolution, so it takes 20 to 1 to believe in a print there. */
const TRIAL_ODDS = 3;
/** An image is not enlarged for a trial past this many pixels, a whole slap's at 500 ppi, nor shrunk below a small sensor's. */
const MAX_TRIAL_PIXELS = 3_000_000;
const MIN_TRIAL_PIXELS = 10_000;
/** The band's mean energy, in greys², of a bare platen with 5 greys of noise. Such an image needs no trials. */
const BLANK_ENERGY = 2;

function isNear(ppi: number, other: number, spread = FINGER_SPREAD): boolean {
  return Math.abs(ppi - other) <= spread * other;
}

/** From the period and, where the print is about one whole fingertip, from its size too. They err about equally. */
function estimate({ ppi, evidence }: View): number {
  const byPeriod = evidence.period / ADULT_PERIOD;
  const bySize = Math.sqrt(evidence.padArea / ADULT_AREA);
  return ppi * (isNear(bySize, byPeriod, 2 * FINGER_SPREAD) ? Math.sqrt(byPeriod * bySize) : byPeriod);
}

function rounded(ppi: number): number {
  const nearest = USUAL_PPIS.reduce((best, usual) => (usual * best < ppi * ppi ? usual : best));
  return isNear(ppi, nearest) ? nearest : Math.max(MIN_PPI, Math.min(MAX_PPI, Math.round(ppi)));
}

/** The first view that shows ridges in scale: at the stated resolution, or at one of `trials`. */
function findRidges(stated: number, trials: number[], content: Box, viewAt: (ppi: number) => View): View | undefined {
  const first = viewAt(stated);
  if (first.inScale) return first;
  const { survey } = first;
  const textured = survey.sum(Plane.Energy) > BLANK_ENERGY * survey.columns * survey.rows;
  for (const ppi of trials) {
    const pixels = (content.width * content.height * WORKING_PPI * WORKING_PPI) / (ppi * ppi);
    const side = (Math.max(content.width, content.height) * WORKING_PPI) / ppi;
    const worthTrying =
      textured && pixels >= MIN_TRIAL_PIXELS && (ppi > stated || (pixels <= MAX_TRIAL_PIXELS && side <= MAX_SIDE));
    if (ppi === stated || !(worthTrying || ppi === WORKING_PPI)) continue;
    const view = viewAt(ppi);
    if (view.inScale && view.printOdds > (ppi === WORKING_PPI ? 0 : TRIAL_ODDS)) return view;
  }
}

export function settleResolution(image: Image, content: Box, viewAt: (ppi: number) => View): [number, PpiSource] {
  const { ppi: stated = WORKING_PPI, doubtfulPpi } = image;
  const source = image.ppi === undefined ? 'assumed' : (image.ppiSource ?? 'caller');
  if (source === 'caller' || source === 'estimated') return [stated, source];
  // Under a tag of about 500 ppi, fine ridges are a child's and are never enlarged.
  const mayBeChild = source !== 'assumed' && isNear(stated, WORKING_PPI);
  const trials = [doubtfulPpi ?? [], TRIAL_PPIS].flat().filter((ppi) => !mayBeChild || ppi > WORKING_PPI);
  const view = findRidges(stated, trials, content, viewAt);
  if (!view) return [stated, source];
  const ppi = estimate(view);
  const period = (view.evidence.period * view.ppi) / stated;
  if (source === 'assumed' && doubtfulPpi && isNear(ppi, doubtfulPpi, 1.5 * FINGER_SPREAD)) return [doubtfulPpi, 'tag'];
  const tooFine = source === 'assumed' ? ppi < REDUCED_PPI : period < MIN_PERIOD && !mayBeChild;
  const tooWide = period > (source === 'record' ? MAX_RECORD_PERIOD : MAX_PERIOD);
  if (!tooFine && !tooWide) return [stated, source];
  // Past a false value, pixels that would pass for 500 ppi with no tag are taken for that.
  const usual = view.ppi === WORKING_PPI && ppi >= REDUCED_PPI && view.evidence.period <= MAX_PERIOD;
  return [usual ? WORKING_PPI : rounded(ppi), 'estimated'];
}
