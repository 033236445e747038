import { replaceInPieces } from './replace.ts';

/** What surrounds base64 as people save it: a JSON string's quotes, a data URL's prefix, certutil's armour. */
const OPENING = /^["']?(data:[^,]{0,200};base64,|-----BEGIN [A-Z ]+-----)?/i;
const CLOSING = /(-----END [A-Z ]{1,40}-----|["'])$/i;
const MAX_CLOSING = 64;
/** Line breaks and signs as JSON and URLs escape them, and base64url's two characters. */
const SPELLINGS: Record<string, string> = {
  '\\r': '',
  '\\n': '',
  '\\/': '/',
  '%2b': '+',
  '%2f': '/',
  '%3d': '=',
  '-': '+',
  _: '/',
};
const SPELLING = /\\[rn/]|%2b|%2f|%3d|[-_]/gi;

/** Most text needs no change, and is not searched by a pattern, which takes as long as decoding it. */
function plainSpelling(text: string): string {
  const opened = text.trim().replace(OPENING, '');
  const bare = opened.slice(0, opened.length - (CLOSING.exec(opened.slice(-MAX_CLOSING))?.[0].length ?? 0));
  if (![...'\\%-_'].some((mark) => bare.includes(mark))) return bare;
  return replaceInPieces(bare, SPELLING, (spelling) => SPELLINGS[spelling.toLowerCase()]);
}

function binaryOf(base64: string): string | undefined {
  try {
    return atob(base64);
  } catch {
    return undefined;
  }
}

/** The bytes of base64, base64url or a data URL, or nothing for other text. */
export function fromBase64(text: string): Uint8Array | undefined {
  const plain = plainSpelling(text);
  // Text that was cut off may end in a lone character. Without it, the format's own reader can name the fault.
  const binary = binaryOf(plain) ?? binaryOf(plain.replace(/[A-Za-z0-9+/=]$/, ''));
  if (binary === undefined) return undefined;
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
