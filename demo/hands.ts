/** Where each of the ten fingers stands: a picture of both hands that fills in, and the prints that are kept. */
import { fingerName } from '../src/display/fingers.ts';
import { fingersAt } from '../src/image/positions.ts';
import { byId, element } from './dom.ts';
import { fillTile, type TileContent } from './tile.ts';
import { toneOf } from './wording.ts';
import type { Standing } from './worker/enrolment.ts';

/** As the person sees them, palms down, each from its thumb. */
const HANDS = { left: [6, 7, 8, 9, 10], right: [1, 2, 3, 4, 5] };

function stateOf(finger: number, { fingers, pictures }: Standing): Omit<TileContent, 'name'> {
  const enrolled = fingers.find((each) => each.finger === finger);
  if (!enrolled) return { verdict: 'Absent', tone: '', figure: '–' };
  if (enrolled.attempt === undefined) return { verdict: 'To do', tone: '', figure: '' };
  const { score, accept, confirmed, exhausted, hints } = enrolled;
  const picture = pictures.get(finger);
  if (!picture) return { verdict: hints[0] === 'missing-finger' ? 'Missing' : 'Retake', tone: 'bad', figure: '!' };
  if (exhausted) return { verdict: 'Poor, kept', tone: 'medium', figure: score, picture };
  const verdict = accept ? (confirmed ? 'Confirmed' : 'Accepted') : 'Retake';
  return { verdict, tone: toneOf(enrolled), figure: score, picture };
}

export class Hands {
  readonly #buttons = new Map<number, HTMLButtonElement>();

  /** `onPress` hears of a finger that the user calls absent, or present again. */
  constructor(onPress: (finger: number) => void) {
    for (const [side, fingers] of Object.entries(HANDS)) {
      for (const finger of fingers) {
        const button = element('button');
        button.addEventListener('click', () => onPress(finger));
        this.#buttons.set(finger, button);
        byId(`${side}-hand`).append(button);
      }
    }
  }

  show(standing: Standing): void {
    const tiles = [...this.#buttons].map(([finger, button]) => {
      const state = { ...stateOf(finger, standing), name: fingerName(finger) };
      const absent = standing.absent.includes(finger);
      button.textContent = String(state.figure);
      button.title = button.ariaLabel = `${state.name}: ${state.verdict} ${state.figure}`.trim();
      button.ariaPressed = String(absent);
      button.dataset.tone = state.tone;
      button.classList.toggle('filled', state.tone !== '' && state.picture !== undefined);
      button.classList.toggle('due', !absent && fingersAt(standing.next).includes(finger));
      const tile = element('li');
      fillTile(tile, state);
      return tile;
    });
    byId('kept').replaceChildren(...tiles.slice(5), ...tiles.slice(0, 5));
  }
}
