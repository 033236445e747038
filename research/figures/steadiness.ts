/** How far the score moves under changes that do not matter. */
import { encoders } from '../../bench/encoders.ts';
import { printTable } from '../../bench/harness.ts';
import type { StoredSet } from '../../src/datasets/stored-sets.ts';
import { decode } from '../../src/decode/index.ts';
import type { GreyImage, Image, Scorer } from '../../src/index.ts';
import { ascending, quantile } from '../../src/math/statistics.ts';
import { inverted, rescaled, residue, shifted, turned, withMargins } from '../../synth/index.ts';
import { earlierPrint, readSet } from './captures.ts';

/** `cwsq` takes no shorter side. */
const MIN_WSQ_SIDE = 256;
const GHOST = 'A ghost print (the rise)';

type Change = (image: GreyImage, place: number, set: GreyImage[]) => Image | Promise<Image>;

function through(format: string): Change[] {
  const encode = encoders().get(format);
  return encode ? [async (image) => (await decode(await encode(image)))[0] as Image] : [];
}

function widened(image: GreyImage): GreyImage {
  const [across, down] = [image.width, image.height].map((side) => Math.max(0, Math.ceil((MIN_WSQ_SIDE - side) / 2)));
  return withMargins(image, across, down);
}

export async function printSteadiness(scorer: Scorer, sets: StoredSet[]): Promise<void> {
  const [[jpeg], [wsq]] = [through('JPEG'), through('WSQ')];
  const changes: Record<string, Change> = {
    'A shift of 1 to 8 pixels': (image, i) => shifted(image, 1 + (i % 8), 1 + ((i >> 3) % 8)),
    'Margins of 20 to 119 pixels': (image, i) => withMargins(image, 20 + (i % 100)),
    'JPEG at quality 90': jpeg,
    ...(wsq && { 'WSQ at 15:1': (image, i, set) => wsq(widened(image), i, set) }),
    'A tagged 1000 ppi copy': (image) => ({ ...rescaled(image, 2), ppi: 1000, ppiSource: 'tag' }),
    Inversion: inverted,
    'A quarter turn': turned,
    [GHOST]: (image, i, set) => residue(image, earlierPrint(set, i), 0.7, i),
  };
  const moves = Object.keys(changes).map((): number[] => []);
  for (const set of sets) {
    const images = await readSet(set);
    for (const [place, image] of images.entries()) {
      const { score } = scorer.assess(image);
      for (const [i, [name, change]] of Object.entries(changes).entries()) {
        const move = scorer.assess(await change(image, place, images)).score - score;
        moves[i].push(name === GHOST ? move : Math.abs(move));
      }
    }
  }
  printTable(
    `Points moved, over ${moves[0].length} images`,
    ['Change', 'Median', '95th percentile', '99th percentile'],
    Object.keys(changes).map((name, i) => [
      name,
      ...[0.5, 0.95, 0.99].map((share) => String(quantile(ascending(moves[i]), share))),
    ]),
  );
}
