/** `replace` holds some 35 bytes for each match until it is done, so it is given this many characters at a time. */
const PIECE = 1 << 16;
/** The start of an escape, near enough to a piece's end to be cut by it. */
const OPEN_ESCAPE = /[\\%&][^\\%&]{0,5}$/;

/** `text.replace(pattern, by)` for a pattern of single characters and short escapes, in little more memory than the text's. */
export function replaceInPieces(text: string, pattern: RegExp, by: (match: string) => string): string {
  if (text.search(pattern) < 0) return text;
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE;
    if (end < text.length) end -= OPEN_ESCAPE.exec(text.slice(end - 6, end))?.[0].length ?? 0;
    pieces.push(text.slice(start, end).replace(pattern, by));
  }
  return pieces.join('');
}
