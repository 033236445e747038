/** A made-up person at the scanner, who does as asked or makes a mistake. */
import { fingersAt } from '../../src/image/positions.ts';
import type { GreyImage } from '../../src/index.ts';
import { type CaptureOptions, synthesizeCapture, wet } from '../../synth/index.ts';
import type { Mistake } from '../mistakes.ts';

export interface Touch {
  /** The person. */
  seed: number;
  position: number;
  attempt: number;
  /** The fingers that the person lacks. */
  absent: readonly number[];
  mistake?: Mistake;
}

export function simulateCapture({ absent, mistake, ...asked }: Touch): GreyImage {
  const { seed, position } = asked;
  const present = fingersAt(position).filter((finger) => !absent.includes(finger));
  const finger = present[Math.floor(present.length / 2)];
  const mistakes: Record<Mistake, Partial<CaptureOptions>> = {
    wet: { faults: { [finger]: (print) => wet(print, 1, seed) } },
    lifted: { lifted: [...absent, finger] },
    'other-hand': { position: position === 13 ? 14 : 13 },
    repeated: { position: position - 1 },
  };
  return synthesizeCapture({ ...asked, lifted: absent, ...(mistake && mistakes[mistake]) }).image;
}
