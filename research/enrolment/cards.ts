/** The real ten-print cards among the format samples. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Scorer } from '../../src/assess/scorer.ts';
import { decode } from '../../src/decode/index.ts';
import type { Matcher } from '../../src/enrol/matcher.ts';
import { fingersAt } from '../../src/image/positions.ts';
import { SHARED } from '../shared-data.ts';

/** All are of one person, whose rolled prints are in the first. */
export const CARDS = ['type-4-tpcard.an2', 'type-14-tpcard-nqm.an2', 'type-4-14-slaps.an2', 'type-14-amp-nqm-utf8.an2'];

export interface CardOutcome {
  /** The fingers that its slaps should hold, those found, and those that match their own rolled print, and another. */
  due: number;
  found: number;
  own: number;
  other: number;
}

export async function tryCard(scorer: Scorer, matcher: Matcher, name: string): Promise<CardOutcome> {
  const [first, images] = await Promise.all(
    [CARDS[0], name].map((file) => decode(readFileSync(join(SHARED, 'formats/ansi-nist-itl', file)))),
  );
  const rolled = first.slice(0, 10).map((image) => ({ finger: image.position, template: matcher.template(image) }));
  const slaps = images.filter(({ position }) => fingersAt(position).length > 1);
  const cuts = slaps.flatMap((slap) => scorer.split(slap));
  const matches = cuts.flatMap((cut) => {
    const own = matcher.template(cut);
    return rolled
      .filter(({ template }) => matcher.compare(own, template).match)
      .map(({ finger }) => finger === cut.finger);
  });
  const own = matches.filter(Boolean).length;
  const due = slaps.flatMap(({ position, absent }) =>
    fingersAt(position).filter((finger) => !absent?.includes(finger)),
  );
  return { due: due.length, found: cuts.length, own, other: matches.length - own };
}
