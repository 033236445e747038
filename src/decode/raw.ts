import { RidgescoreError } from '../error.ts';
import { greyFromRaster } from '../kernels/raster.ts';
import type { Job, Part, Picture } from './codec.ts';

export interface RawFormat {
  width: number;
  height: number;
  /** 8 (the default), 16 in either byte order, or 4 for two pixels a byte with the high half first. */
  bits?: number;
  /** The bytes before the pixels, as in a serial packet. With it, even at 0, a few may follow them too, as a checksum does. */
  offset?: number;
}

/** Enough pairs of neighbours to tell the byte order. */
const ORDER_PROBES = 4096;

export function checkRawFormat({ width, height, bits = 8, offset = 0 }: RawFormat): void {
  if (!Number.isInteger(offset) || offset < 0) {
    throw new RidgescoreError('invalid-option', `expected a raw frame's offset of 0 or more bytes, but got ${offset}`);
  }
  if (![width, height].every((side) => Number.isInteger(side) && side > 0) || ![4, 8, 16].includes(bits)) {
    throw new RidgescoreError(
      'invalid-option',
      `expected a raw frame with a positive integer width and height and 4, 8 or 16 bits, but got ${width}x${height}x${bits}`,
    );
  }
}

export function frameBytes({ width, height, bits = 8 }: RawFormat): number {
  return Math.ceil((width * height * bits) / 8);
}

/** Fewer bytes than a row or a column has, so that a size that is off by one is refused and shears no image. */
function trailerBytes({ width, height, bits = 8, offset }: RawFormat): number {
  return offset === undefined ? 0 : Math.max(0, Math.floor((Math.min(width, height) * bits) / 8) - 1);
}

/** The bits from one row to the next, if `length` bytes make a frame. Odd 4-bit rows may end on a whole byte or not. */
function rawRowBits(length: number, raw: RawFormat): number | undefined {
  const { width, height, bits = 8, offset = 0 } = raw;
  const fits = (bytes: number): boolean => length - offset >= bytes && length - offset <= bytes + trailerBytes(raw);
  const rowBytes = Math.ceil((width * bits) / 8);
  if (fits(rowBytes * height)) return 8 * rowBytes;
  return fits(frameBytes(raw)) ? width * bits : undefined;
}

export function fitsRaw(length: number, raw: RawFormat): boolean {
  return rawRowBits(length, raw) !== undefined;
}

/** No header states the byte order, but the high byte is the one that changes less between neighbours. */
function isLittleEndian(bytes: Uint8Array): boolean {
  const step = 2 * (Math.floor(bytes.length / 2 / ORDER_PROBES) | 1);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const change = (little: boolean): number => {
    let [sum, greatest] = [0, 1];
    for (let at = 0; at + 3 < bytes.length; at += step) {
      const word = view.getUint16(at, little);
      sum += Math.abs(word - view.getUint16(at + 2, little));
      greatest = Math.max(greatest, word);
    }
    return sum / greatest;
  };
  return change(true) <= change(false);
}

function readRaw(packet: Uint8Array, raw: RawFormat, { kernels, budget }: Job): Picture {
  const { width, height, bits = 8, offset } = raw;
  budget.spend(width, height);
  const rowBits = rawRowBits(packet.length, raw);
  if (!rowBits) {
    const frame = `${frameBytes(raw)} bytes for a raw frame of ${width}x${height} at ${bits} bits`;
    const around = offset === undefined ? '' : `, after ${offset} and before at most ${trailerBytes(raw)} others`;
    const extra = packet.length - frameBytes(raw);
    const advice = !around && extra > 0 && extra < width ? '; a header or a checksum needs an offset given' : '';
    throw new RidgescoreError('invalid-image', `expected ${frame}${around}, but got ${packet.length}${advice}`);
  }
  const bytes = packet.subarray(offset).subarray(0, Math.ceil((rowBits * height) / 8));
  const data = bits === 16 && isLittleEndian(bytes) ? new Uint16Array(bytes.slice().buffer) : bytes;
  return greyFromRaster(kernels, { data, width, height, bits, rowBits });
}

export function rawPart(packet: Uint8Array, raw: RawFormat): Part {
  return { read: async (job) => ({ ...readRaw(packet, raw, job), encoding: 'none' }) };
}
