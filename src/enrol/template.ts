import type { SurveyedCapture } from '../assess/capture.ts';
import { RidgescoreError } from '../error.ts';
import { describeFrame, minutiaCount } from '../kernels/match.ts';

/** What the matcher keeps of a print. It is personal data: logging, JSON and cloning all leave out its content. */
export class Template {
  /** How many minutiae it holds. With none it matches nothing. */
  readonly minutiae: number;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.minutiae = minutiaCount(bytes);
  }

  static bytesOf(template: Template): Uint8Array {
    if (#bytes in Object(template)) return template.#bytes;
    const came = template?.constructor?.name ?? String(template);
    throw new RidgescoreError('invalid-option', `expected the result of matcher.template(image), but got ${came}`);
  }
}

/** The template of a capture that was surveyed in the whole binary's kernels. It outlives the capture. */
export function templateOf({ survey, holdsPrint }: SurveyedCapture): Template {
  return new Template(holdsPrint ? describeFrame(survey) : new Uint8Array());
}
