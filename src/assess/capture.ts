import type { Capture } from '../features/feature-set.ts';
import type { RidgeMeasures } from '../features/ridge-measures.ts';
import type { Box, Image } from '../image/image.ts';
import { type PpiSource, WORKING_PPI } from '../image/resolution.ts';
import { contentBox, type Frame, loadRows, part, type Rows, scaledFrame } from '../kernels/frame.ts';
import type { Kernels } from '../kernels/kernels.ts';
import type { MaskPlace } from '../kernels/minutiae.ts';
import { CELL, type Survey } from '../kernels/survey.ts';
import type { Evidence } from './checks.ts';
import { type PrintEvidence, rowEvidence } from './evidence.ts';
import { type Fitted, SHIPPED } from './fitted.ts';
import { settleResolution } from './ridge-resolution.ts';
import { type View, viewOf } from './view.ts';

/** One image in the kernels, surveyed at its settled resolution. It lasts until its scope ends or the next is made. */
export class SurveyedCapture implements Capture {
  /** The caller's pixels, as greys. */
  readonly rows: Rows & Pick<Image, 'tints'>;
  /** The part of them that is surveyed, so that blank margins cost nothing and change nothing. */
  readonly content: Box;
  readonly fitted: Fitted;
  readonly ppi: number;
  readonly ppiSource: PpiSource;
  #latest?: View;
  #frame?: Frame;
  #rowEvidence?: Evidence;

  constructor(kernels: Kernels, image: Image, fitted: Fitted = SHIPPED) {
    this.rows = loadRows(kernels, image);
    this.content = contentBox(this.rows);
    this.fitted = fitted;
    [this.ppi, this.ppiSource] = settleResolution(image, this.content, (ppi) => this.#viewAt(ppi));
  }

  get survey(): Survey {
    return this.#viewAt(this.ppi).survey;
  }

  get measures(): RidgeMeasures {
    return this.#viewAt(this.ppi).measures;
  }

  get evidence(): PrintEvidence {
    return this.#viewAt(this.ppi).evidence;
  }

  get rowEvidence(): Evidence {
    this.#rowEvidence ??= rowEvidence(this);
    return this.#rowEvidence;
  }

  get holdsPrint(): boolean {
    return this.#viewAt(this.ppi).holdsPrint;
  }

  get frame(): Frame {
    this.#frame ??= scaledFrame(this.rows, WORKING_PPI / this.ppi);
    return this.#frame;
  }

  /** Where the survey's mask lies on `frame`. */
  get maskPlace(): MaskPlace {
    const { x, y } = this.locate(0, 0);
    return { survey: this.survey, column: x / this.cellSize, row: y / this.cellSize };
  }

  /** A cell's side in the caller's pixels. */
  get cellSize(): number {
    return (CELL * this.ppi) / WORKING_PPI;
  }

  /** The caller's coordinates of a place on the survey's grid, in cells from its top left corner. */
  locate(column: number, row: number): { x: number; y: number } {
    const { content, survey, cellSize } = this;
    return {
      x: content.x + content.width / 2 + (column - survey.columns / 2) * cellSize,
      y: content.y + content.height / 2 + (row - survey.rows / 2) * cellSize,
    };
  }

  #viewAt(ppi: number): View {
    if (this.#latest?.ppi !== ppi) {
      this.#latest = viewOf(scaledFrame(part(this.rows, this.content), WORKING_PPI / ppi), ppi, this.fitted);
    }
    return this.#latest;
  }
}
