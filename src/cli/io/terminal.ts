/** Control characters, line separators, and the marks that reverse the direction of the text after them. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** `text` with whatever a terminal would act on spelled out as JSON spells it. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Wipes the progress bar, so that the next line starts clean. */
export function clearLine(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

/** One line for the user, on standard error. */
export function warn(message: string): void {
  clearLine();
  process.stderr.write(`ridgescore: ${printable(message)}\n`);
}
