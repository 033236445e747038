import { type DecodedImage, decode, type RawFormat } from '../../../decode/index.ts';
import { frameBytes } from '../../../decode/raw.ts';
import { RidgescoreError } from '../../../error.ts';

/** Each frame as soon as its last byte has come, however the pipe cuts them. A header is the `offset` before each. */
export async function* framesOf(
  input: AsyncIterable<Uint8Array>,
  { offset = 0, ...raw }: RawFormat,
  ppi: number | undefined,
): AsyncGenerator<DecodedImage, void> {
  const packet = new Uint8Array(offset + frameBytes(raw));
  let filled = 0;
  for await (const chunk of input) {
    for (let at = 0; at < chunk.length;) {
      const part = chunk.subarray(at, at + packet.length - filled);
      packet.set(part, filled);
      at += part.length;
      filled = (filled + part.length) % packet.length;
      if (filled === 0) yield (await decode(packet.subarray(offset), { raw, ppi }))[0] as DecodedImage;
    }
  }
  if (filled === 0) return;
  const message = `expected frames of ${packet.length} bytes, but the input ends ${filled} bytes into one: check --raw`;
  throw new RidgescoreError('truncated', message);
}
