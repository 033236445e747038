import { RidgescoreError } from '../error.ts';

const [TAB, LINE_FEED, RETURN, SPACE, QUOTE, HASH, PLUS, COMMA, MINUS, POINT, SLASH, ZERO, SEMICOLON, LETTER_E] =
  Array.from('\t\n\r "#+,-./0;e', (letter) => letter.charCodeAt(0));
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
/** How C libraries print a coordinate that the scanner missed. */
const MISSING = /^[+-]?(nan|nan\(ind\)|inf|infinity|1\.#(qnan|ind|inf)0*)$/i;
/** How spreadsheets save a cell with no value, in any language: #N/A, #NV, #DIV/0!, #NAME?, #¡VALOR!. */
const SPREADSHEET_ERROR = /^#[¡¿]?(\p{Lu}[\p{Lu}\d/_]*[!?]|\p{Lu}\/\p{Lu}|NV)(?=["\s,;]|$)/u;
/** As much of a word as is looked at, and quoted in a message. */
const WORD_BYTES = 24;

/** More values than any scanner gives a point. Further ones on a line are counted but not kept. */
export const MAX_COLUMNS = 256;

const UTF_8 = new TextDecoder();

export function textOf(bytes: Uint8Array, start: number, end: number): string {
  return UTF_8.decode(bytes.subarray(start, end));
}

/** Whether a comment starts here. It lasts to the end of the line. */
export function startsComment(text: string): boolean {
  return /^[#/]/.test(text) && !SPREADSHEET_ERROR.test(text);
}

export function isLineEnd(byte: number | undefined): boolean {
  return byte === LINE_FEED || byte === RETURN || byte === undefined;
}

/** Reads lines of numbers straight from bytes. A string for each number would take most of the second that a cloud has. */
export class RowReader {
  readonly row = new Float64Array(MAX_COLUMNS);
  readonly #bytes: Uint8Array;
  /** 1 for each byte that stands between numbers. */
  readonly #separates = new Uint8Array(256);
  readonly #decimalMark: number;
  #at: number;

  constructor(bytes: Uint8Array, start: number, decimalComma = false) {
    this.#bytes = bytes;
    this.#at = start;
    this.#decimalMark = decimalComma ? COMMA : POINT;
    for (const byte of [TAB, SPACE, QUOTE, SEMICOLON, decimalComma ? SPACE : COMMA]) this.#separates[byte] = 1;
  }

  /** Fills `row` from the next line that is neither blank nor a comment. Returns how many values it has, or 0 at the end. */
  next(): number {
    const bytes = this.#bytes;
    let count = 0;
    while (this.#at < bytes.length) {
      const byte = bytes[this.#at];
      if (this.#separates[byte]) this.#at++;
      else if ((byte === HASH || byte === SLASH) && this.#atComment()) this.#skipToLineEnd();
      else if (!isLineEnd(byte)) this.row[count++] = this.#number();
      else if (count > 0) break;
      else this.#at++;
    }
    return count;
  }

  /** An error about the line that was read last. */
  damaged(message: string): RidgescoreError {
    const bytes = this.#bytes;
    let line = 1;
    for (let at = 0; at < this.#at; at++) {
      if (bytes[at] === LINE_FEED || (bytes[at] === RETURN && bytes[at + 1] !== LINE_FEED)) line++;
    }
    return new RidgescoreError(this.#at < bytes.length ? 'damaged' : 'truncated', `line ${line}: ${message}`);
  }

  #atComment(): boolean {
    return startsComment(textOf(this.#bytes, this.#at, this.#at + WORD_BYTES));
  }

  #skipToLineEnd(): void {
    while (!isLineEnd(this.#bytes[this.#at])) this.#at++;
  }

  #number(): number {
    const bytes = this.#bytes;
    const start = this.#at;
    let at = bytes[start] === MINUS || bytes[start] === PLUS ? start + 1 : start;
    let digits = 0;
    let value = 0;
    let whole = -1;
    for (; at < bytes.length; at++) {
      const digit = bytes[at] - ZERO;
      if (digit >= 0 && digit <= 9) {
        value = 10 * value + digit;
        digits++;
      } else if (bytes[at] === this.#decimalMark && whole < 0) whole = digits;
      else break;
    }
    let power = whole < 0 ? 0 : whole - digits;
    if ((bytes[at] | 0x20) === LETTER_E) {
      const sign = bytes[++at] === MINUS ? -1 : 1;
      if (bytes[at] === MINUS || bytes[at] === PLUS) at++;
      let exponent = Number.NaN;
      for (; bytes[at] >= ZERO && bytes[at] <= ZERO + 9; at++) exponent = 10 * (exponent || 0) + bytes[at] - ZERO;
      power += sign * exponent;
    }
    this.#at = at;
    if (digits === 0 || Number.isNaN(power) || !this.#endsWord(at)) return this.#word(start);
    const scale = Math.abs(power) < POWERS_OF_TEN.length ? POWERS_OF_TEN[Math.abs(power)] : 10 ** Math.abs(power);
    return (bytes[start] === MINUS ? -1 : 1) * (power < 0 ? value / scale : value * scale);
  }

  #endsWord(at: number): boolean {
    return isLineEnd(this.#bytes[at]) || this.#separates[this.#bytes[at]] === 1;
  }

  #word(start: number): number {
    while (!this.#endsWord(this.#at)) this.#at++;
    const word = textOf(this.#bytes, start, Math.min(this.#at, start + WORD_BYTES));
    if (MISSING.test(word)) return Number.NaN;
    throw this.damaged(`expected a number, but got ${JSON.stringify(word)}`);
  }
}
