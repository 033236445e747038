/** The real ten-print cards among the format samples. A slap's finger is named rightly if it matches that rolled print best. */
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
  /** The fingers that its slaps should hold, those that are named rightly, and those that reach the matcher's threshold too. */
  due: number;
  named: number;
  matched: number;
}

export async function tryCard(scorer: Scorer, matcher: Matcher, name: string): Promise<CardOutcome> {
  const [first, images] = await Promise.all(
    [CARDS[0], name].map((file) => decode(readFileSync(join(SHARED, 'formats/ansi-nist-itl', file)))),
  );
  const rolled = first.slice(0, 10).map((image) => ({ finger: image.position, template: matcher.template(image) }));
  const slaps = images.filter(({ position }) => fingersAt(position).length > 1);
  const bests = slaps
    .flatMap((slap) => scorer.split(slap))
    .flatMap((cut) => {
      const own = matcher.template(cut);
      const compared = rolled.map(({ finger, template }) => ({ finger, ...matcher.compare(own, template) }));
      const [best] = compared.sort((a, b) => b.score - a.score);
      return best.finger === cut.finger ? best : [];
    });
  const due = slaps.flatMap(({ position, absent }) =>
    fingersAt(position).filter((finger) => !absent?.includes(finger)),
  );
  return { due: due.length, named: bests.length, matched: bests.filter(({ match }) => match).length };
}
