import { HINT_TEXT, type Hint } from './hints.ts';

/** A hint's words for a capture that was saved earlier, where nobody stands at the scanner. */
export function savedHintText(hint: Hint): string {
  return hint === 'no-finger' ? 'No fingerprint was found in this image.' : HINT_TEXT[hint];
}
