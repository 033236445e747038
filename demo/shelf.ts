/** A button for each capture, and one for each batch's summary. */
import type { Batch, BatchCapture, BatchFile } from './batch.ts';
import { byId, element } from './dom.ts';
import { fillTile } from './tile.ts';
import { summaryOf, wordingOf, worstOf } from './wording.ts';
import type { Outcome } from './worker/scoring.ts';

/** One image of a file, or with no `file` the whole batch. */
export interface Choice {
  batch: Batch;
  file?: BatchFile;
  index?: number;
}

interface Tile {
  button: HTMLButtonElement;
  /** What was last drawn in it. */
  outcome?: Outcome;
  worst?: boolean;
}

export class Shelf {
  readonly #onChoice: (choice: Choice) => void;
  /** Those of a file that is scored again stay, so that none loses the focus. */
  readonly #tiles = new WeakMap<Batch | BatchFile, Tile[]>();

  constructor(onChoice: (choice: Choice) => void) {
    this.#onChoice = onChoice;
  }

  show(batches: Batch[], chosen: Choice): void {
    for (const batch of batches) this.#fill(batch);
    const owners = batches.flatMap((batch) => [batch, ...batch.files]);
    const buttons = owners.flatMap((owner) => this.#tilesOf(owner).map(({ button }) => button));
    const { batch, file, index = 0 } = chosen;
    const pressed = this.#tilesOf(file ?? batch)[index] ?? this.#tilesOf(file ?? batch.files[0])[0];
    const shelf = byId('gallery');
    for (const old of [...shelf.children]) if (!buttons.includes(old as HTMLButtonElement)) old.remove();
    for (const [place, button] of buttons.entries()) {
      button.setAttribute('aria-pressed', String(button === pressed?.button));
      if (shelf.children[place] !== button) shelf.insertBefore(button, shelf.children[place] ?? null);
    }
  }

  #fill(batch: Batch): void {
    const { captures } = batch;
    const summed = !batch.isSamples && !batch.waiting && captures.length > 1;
    const worst = summed ? worstOf(captures) : undefined;
    for (const file of batch.files) if (file.outcomes) this.#tilesOf(file).splice(file.outcomes.length);
    for (const capture of captures) this.#fillCapture(batch, capture, capture === worst);
    if (!summed) return;
    const { verdict, tone } = summaryOf(captures);
    fillTile(this.#tile({ batch }).button, { name: batch.name, figure: 'Summary', verdict, tone });
  }

  #fillCapture(batch: Batch, { file, index, name, outcome }: BatchCapture, worst: boolean): void {
    const tile = this.#tile({ batch, file, index });
    if (tile.outcome === outcome && tile.worst === worst) return;
    Object.assign(tile, { outcome, worst });
    const scored = outcome.error === undefined ? outcome : undefined;
    const figure = scored?.report.score ?? '!';
    fillTile(tile.button, { ...wordingOf(outcome), name, figure, picture: scored?.picture, worst });
  }

  #tilesOf(owner: Batch | BatchFile): Tile[] {
    const tiles = this.#tiles.get(owner) ?? [];
    this.#tiles.set(owner, tiles);
    return tiles;
  }

  #tile(choice: Choice): Tile {
    const { batch, file, index = 0 } = choice;
    const tiles = this.#tilesOf(file ?? batch);
    if (!tiles[index]) {
      tiles[index] = { button: element('button') };
      tiles[index].button.classList.toggle('sample', batch.isSamples);
      tiles[index].button.addEventListener('click', () => this.#onChoice(choice));
    }
    return tiles[index];
  }
}
