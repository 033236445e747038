export type Bytes = Uint8Array | readonly number[];

/** Each value in `size` bytes, up to four, high byte first. */
export function bigEndian(size: number, ...values: number[]): number[] {
  const bytes = [];
  for (const value of values)
    for (let shift = 8 * size - 8; shift >= 0; shift -= 8) bytes.push((value >>> shift) & 0xff);
  return bytes;
}

export function lengthOf(parts: readonly Bytes[]): number {
  return parts.reduce((sum, { length }) => sum + length, 0);
}

export function joined(parts: readonly Bytes[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(lengthOf(parts));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
