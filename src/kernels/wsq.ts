import type { Kernels } from './kernels.ts';

/** A node of the wavelet tree: a coded subband, a join of four bands, or neither and so all zeros. */
export interface Band {
  width: number;
  height: number;
  /** `start` is its first coefficient's place in the coded order. Index p > 0 stands for p * binWidth + offset. */
  coded?: { start: number; binWidth: number; offset: number };
  /** Lowpass both ways, highpass across, highpass down, highpass both ways. */
  parts?: Band[];
}

/** Sample k + offset of the lowpass (0) or highpass (1) band adds to outputs 2k and 2k + 1 with these weights. */
export type Tap = [high: number, offset: number, even: number, odd: number];

export interface Block {
  data: Uint8Array;
  /** The number of Huffman codes of each length from 1 to 16, then their symbols. */
  table: Uint8Array;
}

export interface CodedImage {
  root: Band;
  coefficients: number;
  blocks: Block[];
  taps: Tap[];
  evenTaps: boolean;
  /** The taps are those of the FBI's filters. */
  standardTaps: boolean;
  /** A grey is sample * scale + shift. */
  scale: number;
  shift: number;
}

/** The bin indices of all coded subbands, or 0 unless the blocks hold just that many. */
function loadIndices(kernels: Kernels, { blocks, coefficients }: CodedImage): number {
  const { decodeBlock } = kernels.exports;
  const indices = kernels.alloc(2 * coefficients + 2);
  kernels.view(Int16Array, indices, coefficients).fill(0);
  const end = indices + 2 * coefficients;
  let to = indices;
  for (const { data, table } of blocks) {
    to &&= kernels.scoped(() => decodeBlock(kernels.copyIn(data), data.length, kernels.copyIn(table), to, end));
  }
  return to === end ? indices : 0;
}

/** The grey pixels, or nothing if the coded data is damaged. */
export function reconstructWsq(kernels: Kernels, image: CodedImage): Uint8Array | undefined {
  const { dequantise, synthesise, synthesiseByLifting } = kernels.exports;
  const { root, taps, evenTaps, scale, shift } = image;
  const reach = Math.max(1, ...taps.map(([, offset]) => Math.abs(offset)));
  return kernels.scoped(() => {
    const indices = loadIndices(kernels, image);
    if (!indices) return undefined;
    const tapTable = kernels.copyIn(Float32Array.from(taps.flat()));
    const addresses = kernels.alloc(16);

    function load(band: Band): number {
      const { width, height, coded, parts } = band;
      if (width * height === 0) return 0;
      if (coded) return dequantise(indices + 2 * coded.start, width, height, coded.binWidth, coded.offset);
      if (!parts) return 0;
      const loaded = parts.map(load);
      kernels.view(Uint32Array, addresses, 4).set(loaded);
      const toGrey = band === root ? scale : 0;
      if (image.standardTaps) return synthesiseByLifting(addresses, width, height, toGrey, shift);
      return synthesise(addresses, width, height, tapTable, taps.length, reach, evenTaps, toGrey, shift);
    }

    const pixels = load(root);
    return kernels.view(Uint8Array, pixels, root.width * root.height).slice();
  });
}
