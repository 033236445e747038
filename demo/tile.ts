import { element } from './dom.ts';
import { drawPicture } from './drawing.ts';
import type { Wording } from './wording.ts';
import type { Picture } from './worker/scoring.ts';

export interface TileContent extends Pick<Wording, 'verdict' | 'tone'> {
  name: string;
  figure: string | number;
  picture?: Picture;
  worst?: boolean;
}

const THUMBNAIL = { width: 52, height: 62 };

/** Draws a thumbnail with its score and name into `tile`, which stays in its place and so keeps the focus. */
export function fillTile(tile: HTMLElement, { name, figure, picture, verdict, tone, worst }: TileContent): void {
  const canvas = element('canvas');
  if (picture) drawPicture(canvas, picture, THUMBNAIL.width, THUMBNAIL.height);
  canvas.hidden = !picture;
  const word = worst ? element('mark', 'Worst') : element('small', verdict);
  tile.replaceChildren(canvas, element('b', String(figure)), word, element('span', name));
  tile.title = `${name}: ${verdict}`;
  tile.dataset.tone = tone;
  tile.classList.add('tile');
}
