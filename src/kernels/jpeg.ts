// A JPEG file's scans to pixels. All run inside a `scoped` call.
import { JPEG_BLOCK_BYTES, JPEG_CONTEXTS } from '../../assembly/layouts.ts';
import { type Held, room, zeroed } from './held.ts';
import type { Kernels } from './kernels.ts';
import type { Raster } from './raster.ts';

export interface Component {
  /** Its blocks in each unit of the frame. */
  across: number;
  down: number;
  /** The quantiser's, in zigzag order. */
  steps?: number[];
}

export interface JpegFrame {
  width: number;
  height: number;
  bits: number;
  lossless: boolean;
  arithmetic: boolean;
  components: Component[];
}

export interface Scan {
  data: Uint8Array;
  /** Each component that it holds, with the ids of its codes. */
  parts: { index: number; dc: number; ac: number }[];
  /** By id: a Huffman table, or arithmetic coding's one byte of conditioning. */
  codes: Map<number, Uint8Array>;
  /** The units between restart markers, or 0. */
  interval: number;
  /** Its coefficients in zigzag order, and the lowest of their bits. A lossless scan has its predictor in `first`. */
  first: number;
  last: number;
  lowBit: number;
  refines: boolean;
}

export type JpegRaster = Raster & { data: Held };

/** A component's size in samples, and in blocks with those that fill the last units. */
interface Plane extends Component {
  width: number;
  height: number;
  columns: number;
  rows: number;
}

type Place = [address: number, stride: number, across: number, down: number];
type ScanArguments = [data: number, length: number, components: number, count: number];

/** A scan's data and components, laid out as assembly/layouts.ts has them. */
function loadScan(kernels: Kernels, frame: JpegFrame, scan: Scan, placeOf: (index: number) => Place): ScanArguments {
  const addresses = new Map<number, number>();
  for (const [id, table] of scan.codes) {
    const address = kernels.copyIn(frame.arithmetic ? new Uint8Array(1 + JPEG_CONTEXTS).fill(table[0], 0, 1) : table);
    addresses.set(id, frame.arithmetic ? address : kernels.exports.prepareCodes(address));
  }
  const fields = scan.parts.flatMap(({ index, dc, ac }) => [
    ...placeOf(index),
    addresses.get(dc) ?? 0,
    addresses.get(ac) ?? 0,
    0,
    0,
  ]);
  return [kernels.copyIn(scan.data), scan.data.length, kernels.copyIn(Uint32Array.from(fields)), scan.parts.length];
}

/** Nothing if a scan is damaged, here and below. */
export function losslessRaster(kernels: Kernels, frame: JpegFrame, scans: Scan[]): JpegRaster | undefined {
  const { width, height, bits } = frame;
  const channels = frame.components.length;
  const data = room(kernels, 2 * channels * width * height);
  const sound = scans.every((scan) =>
    kernels.scoped(() => {
      const loaded = loadScan(kernels, frame, scan, (index) => [data.pointer + 2 * index, data.length / height, 1, 1]);
      const rows = scan.interval / width || height;
      return kernels.exports.decodeLosslessScan(
        ...loaded,
        width,
        height,
        rows,
        scan.first,
        bits - scan.lowBit,
        2 * channels,
      );
    }),
  );
  const white = bits < 16 ? (2 ** bits - 1) / 2 ** scans[0].lowBit : undefined;
  return sound ? { data: { ...data, words: true }, width, height, channels, bits: 16, white } : undefined;
}

/** Reads every scan, and transforms each plane's blocks into the bytes at `samples`. */
function fillPlanes(kernels: Kernels, frame: JpegFrame, scans: Scan[], planes: Plane[], samples: number[]): boolean {
  const { decodeScan, inverseDct } = kernels.exports;
  const blocks = planes.map(({ columns, rows }) => zeroed(kernels, columns * rows * JPEG_BLOCK_BYTES).pointer);
  const sound = scans.every((scan) =>
    kernels.scoped(() => {
      const { parts, interval, first, last, lowBit, refines } = scan;
      // A scan of one component goes block by block, and leaves out those that only fill the last units.
      const alone = parts.length === 1;
      const lead = planes[parts[0].index];
      const [across, down] = alone
        ? [Math.ceil(lead.width / 8), Math.ceil(lead.height / 8)]
        : [lead.columns / lead.across, lead.rows / lead.down];
      const loaded = loadScan(kernels, frame, scan, (index) => {
        const plane = planes[index];
        return [blocks[index], plane.columns * JPEG_BLOCK_BYTES, alone ? 1 : plane.across, alone ? 1 : plane.down];
      });
      return decodeScan(
        ...loaded,
        across,
        down,
        interval || across * down,
        first,
        last,
        lowBit,
        refines,
        frame.arithmetic,
      );
    }),
  );
  if (!sound) return false;
  const toBytes = 2 ** (8 - frame.bits);
  for (const [index, { columns, rows, steps = [] }] of planes.entries()) {
    const gains = kernels.copyIn(new Float32Array(steps).map((step) => step * toBytes));
    inverseDct(blocks[index], columns, rows, gains, samples[index]);
  }
  return true;
}

/** Grey, or RGBA. */
export function lossyRaster(kernels: Kernels, frame: JpegFrame, scans: Scan[], isYcc: boolean): JpegRaster | undefined {
  const { copyRows, resample, frameStride, rgbaFromPlanes } = kernels.exports;
  const { width, height, components } = frame;
  const mostAcross = Math.max(...components.map(({ across }) => across));
  const mostDown = Math.max(...components.map(({ down }) => down));
  const planes = components.map((component) => ({
    ...component,
    width: Math.ceil((width * component.across) / mostAcross),
    height: Math.ceil((height * component.down) / mostDown),
    columns: component.across * Math.ceil(width / 8 / mostAcross),
    rows: component.down * Math.ceil(height / 8 / mostDown),
  }));
  const samples = planes.map(({ columns, rows }) => kernels.alloc(64 * columns * rows));
  if (!kernels.scoped(() => fillPlanes(kernels, frame, scans, planes, samples))) return undefined;
  if (planes.length === 1) {
    copyRows(samples[0], 8 * planes[0].columns, samples[0], width, width, height);
    return { data: { pointer: samples[0], length: width * height }, width, height, channels: 1, bits: 8 };
  }
  const data = room(kernels, 4 * width * height);
  const fullSize = planes.flatMap((plane, index) => {
    if (plane.across === mostAcross && plane.down === mostDown) return [samples[index], 8 * plane.columns];
    const [toWidth, toHeight] = [(plane.width * mostAcross) / plane.across, (plane.height * mostDown) / plane.down].map(
      Math.round,
    );
    return [
      resample(samples[index], plane.width, plane.height, 8 * plane.columns, toWidth, toHeight),
      frameStride(toWidth),
    ];
  });
  rgbaFromPlanes(kernels.copyIn(Uint32Array.from(fullSize)), planes.length, isYcc, width, height, data.pointer);
  return { data, width, height, channels: 4, bits: 8 };
}
