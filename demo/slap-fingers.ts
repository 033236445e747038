/** The row that names each finger of a slap, from left to right. */
import { fingerName } from '../src/display/fingers.ts';
import { fingersAt } from '../src/image/positions.ts';
import { byId, element } from './dom.ts';
import { toneOf } from './wording.ts';
import type { Report } from './worker/scoring.ts';

export function showSlapFingers(report?: Report): void {
  const { fingers = [], position } = report ?? {};
  const scores = fingers.map(({ score }) => score);
  const worst = new Set(scores).size > 1 ? fingers[scores.indexOf(Math.min(...scores))] : undefined;
  const asked = fingersAt(position);
  const items = (asked.length > 1 ? asked : []).map((finger) => {
    const found = fingers.find((each) => each.finger === finger);
    const figure = found?.box ? String(found.score) : found ? 'missing' : 'absent';
    const item = element('li', element('b', figure), element('span', fingerName(finger)));
    if (found && found === worst) item.append(element('mark', 'Worst'));
    item.dataset.tone = found ? toneOf(found) : '';
    return item;
  });
  byId('fingers').replaceChildren(...items);
  byId('fingers').hidden = items.length === 0;
}
