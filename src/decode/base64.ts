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

function bareText(text: string): string {
  const opened = text.trim().replace(OPENING, '');
  return opened.slice(0, opened.length - (CLOSING.exec(opened.slice(-MAX_CLOSING))?.[0].length ?? 0));
}

function bytesOf(base64: string, alphabet: 'base64' | 'base64url'): Uint8Array | undefined {
  try {
    return Uint8Array.fromBase64(base64, { alphabet });
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** The bytes of base64, base64url or a data URL, or nothing for other text. */
export function fromBase64(text: string): Uint8Array | undefined {
  const bare = bareText(text);
  // Most text needs no change, and is not searched by a pattern, which takes far longer than decoding it.
  const bytes = bytesOf(bare, bare.includes('_') || bare.includes('-') ? 'base64url' : 'base64');
  if (bytes) return bytes;
  const plain = replaceInPieces(bare, SPELLING, (spelling) => SPELLINGS[spelling.toLowerCase()]);
  // Text that was cut off may end in a lone character. Without it, the format's own reader can name the fault.
  return bytesOf(plain, 'base64') ?? bytesOf(plain.replace(/[A-Za-z0-9+/=]$/, ''), 'base64');
}
