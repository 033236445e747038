// Written by scripts/build-kernels.ts.
declare namespace __AdaptedExports {
  export const memory: WebAssembly.Memory;
  export function crc32(at: number, length: number): number;
  export function inflate(source: number, length: number, start: number, capacity: number, checked: boolean): number;
  export function scatterPass(from: number, width: number, height: number, pixelBits: number, to: number, left: number, xStep: number, stride: number): void;
  export function undoLzw(source: number, length: number, to: number, count: number): boolean;
  export function addLeft(row: number, length: number, step: number): void;
  export function addLeftWords(row: number, length: number, step: number): void;
  export function undoBmpRuns(from: number, length: number, bits: number, first: number, stride: number, width: number, height: number): boolean;
  export function undoPackBits(from: number, length: number, to: number, count: number): boolean;
  export function unfilter(from: number, to: number, length: number, height: number, step: number): boolean;
  export function wrapAround(first: number, last: number, width: number, stride: number): number;
  export function alloc(bytes: number): number;
  export function mark(): number;
  export function release(position: number): void;
  export function gradientSums(pixels: number, stride: number, columns: number, rows: number, sums: number): void;
  export function claimCells(ellipses: number, count: number): number;
  export function clearNeighbours(frame: number, width: number, height: number, stride: number, ellipses: number, count: number, own: number, column: number, row: number, pixel: number, grey: number): void;
  export function faintestLine(plane: number, x: number, y: number, dx: number, dy: number, reach: number): number;
  export function findPeaks(): number;
  export function addStains(platen: number, stain: number): void;
  export function frameStride(width: number): number;
  export function allocFrame(width: number, height: number): number;
  export function repeatBorder(pixels: number, width: number, height: number): void;
  export function frameFromGrey(source: number, width: number, height: number, sourceStride: number): number;
  export function greyFromRgba(block: number, count: number): void;
  export function resample(source: number, width: number, height: number, stride: number, toWidth: number, toHeight: number): number;
  export function findSeams(row: number, width: number, height: number, stride: number, wider: number): number;
  export function sampleTints(rgba: number, width: number, height: number, tints: number): boolean;
  export function trim(pixels: number, width: number, height: number, stride: number, box: number): void;
  export function blockSums(pixels: number, stride: number, width: number, height: number, sums: number): void;
  export function blurEroded(pixels: number, stride: number, width: number, height: number, radius: number, boxes: number, count: number, weights: number, blurred: number): void;
  export function blurLight(pixels: number, stride: number, width: number, height: number, radius: number, boxes: number, count: number, edge: number, threshold: number): void;
  export function columnSums(at: number, stride: number, height: number, sums: number): void;
  export function darkEdges(row: number, width: number, threshold: number, edges: number): number;
  export function rowSum(at: number, width: number): number;
  export function countBelow(block: number, thresholds: number): void;
  export function slantedBlock(pixels: number, stride: number, width: number, height: number, xs: number, ys: number, block: number): void;
  export function meanDeviations(corner: number, rowBytes: number, columns: number, rows: number, deviations: number): void;
  export function gaborResponses(corner: number, stride: number, columns: number, rows: number, down: number, across: number): number;
  export function gradientHistogram(pixels: number, stride: number, mask: number, maskColumns: number, left: number, top: number, right: number, bottom: number, edges: number, edgeCount: number, histogram: number): void;
  export function segmentBlocks(pixels: number, stride: number, columns: number, rows: number, threshold: number, mask: number): void;
  export function regionMoments(mask: number, columns: number, rows: number, moments: number): void;
  export function maskField(width: number, height: number, left: number, top: number): number;
  export function enhanceRidges(pixels: number, width: number, height: number): number;
  export function findMinutiae(pixels: number, width: number, height: number, mask: number): number;
  export const centreX: {
    get value(): number;
    set value(value: number);
  };
  export const centreY: {
    get value(): number;
    set value(value: number);
  };
  export const circling: {
    get value(): number;
    set value(value: number);
  };
  export const coreX: {
    get value(): number;
    set value(value: number);
  };
  export const coreY: {
    get value(): number;
    set value(value: number);
  };
  export const contrast: {
    get value(): number;
    set value(value: number);
  };
  export const ghostArea: {
    get value(): number;
    set value(value: number);
  };
  export const grainX: {
    get value(): number;
    set value(value: number);
  };
  export const grainY: {
    get value(): number;
    set value(value: number);
  };
  export const sharpness: {
    get value(): number;
    set value(value: number);
  };
  export function planeAt(plane: number): number;
  export const columns: {
    get value(): number;
    set value(value: number);
  };
  export const pitch: {
    get value(): number;
    set value(value: number);
  };
  export function productSum(a: number, b: number, c: number): number;
  export const rows: {
    get value(): number;
    set value(value: number);
  };
  export function weightedSum(values: number, weights: number): number;
  export const cues: {
    get value(): number;
    set value(value: number);
  };
  export const sureness: {
    get value(): number;
    set value(value: number);
  };
  export function traceOutline(): number;
  export function survey(frame: number, width: number, height: number, stride: number, maskWeights: number, prior: number): void;
  export function orientationCertainty(blocks: number, count: number, certainties: number): void;
  export function consistency(pixels: number, stride: number, width: number, height: number, threshold: number, sums: number): void;
  export function orientationJumps(blocks: number, certainties: number, columns: number, rows: number, background: number, counts: number): void;
  export function otsuThreshold(pixels: number, stride: number, width: number, height: number): number;
  export function quadrantSums(cells: number, columns: number, rows: number, blocks: number): void;
  export function turnFrame(frame: number, width: number, height: number, toWidth: number, toHeight: number, cos: number, sin: number, grey: number): number;
  export function rgbaFromPlanes(planes: number, count: number, isYcc: boolean, width: number, height: number, rgba: number): void;
  export function inverseDct(blocks: number, across: number, down: number, steps: number, plane: number): void;
  export function decodeLosslessScan(data: number, length: number, components: number, count: number, width: number, height: number, interval: number, predictor: number, bits: number, step: number): boolean;
  export function prepareCodes(table: number): number;
  export function decodeScan(data: number, length: number, components: number, count: number, across: number, down: number, interval: number, from: number, to: number, bit: number, refining: boolean, arithmetic: boolean): boolean;
  export function compareTemplates(a: number, b: number): number;
  export function makeTemplate(pixels: number, width: number, height: number, mask: number, first: number, end: number): number;
  export function rgbaFromChannels(source: number, count: number, channels: number, order: number): number;
  export function lookUp(block: number, count: number, table: number): void;
  export function rgbaFromPalette(source: number, count: number, table: number): number;
  export function rgbaFromMasks(source: number, count: number, bytes: number, red: number, green: number, blue: number, alpha: number, rgba: number): boolean;
  export function unmultiply(rgba: number, count: number): void;
  export function whiten(pixels: number, count: number, bytes: number, key: number): void;
  export function unpackSamples(source: number, perRow: number, rows: number, rowBits: number, bits: number): number;
  export function sampleRange(words: number, pixels: number, channels: number, colours: number): number;
  export function narrowSamples(words: number, count: number, levels: number): void;
  export function swapBytes(words: number, length: number): void;
  export function reorient(first: number, width: number, height: number, xStep: number, yStep: number, bytes: number): number;
  export function copyRows(from: number, fromStride: number, to: number, toStride: number, length: number, rows: number): void;
  export function patternColours(rgba: number, width: number, height: number, sums: number): void;
  export function correlatePatches(one: number, other: number): number;
  export function samplePatches(texture: number, width: number, height: number, windows: number, count: number, patches: number): void;
  export function separatePattern(rgba: number, width: number, height: number, weights: number): number;
  export function findSquares(pattern: number, width: number, height: number, squares: number, room: number): number;
  export function separateTexture(rgba: number, pattern: number, stride: number, width: number, height: number, weights: number, reach: number): number;
  export function removeTrace(texture: number, pattern: number, stride: number, width: number, height: number, squares: number, count: number, square: number): void;
  export function shadeCell(means: number, columns: number, rows: number, a: number, b: number, c: number, d: number): void;
  export function wrapTexture(cell: number, columns: number, rows: number, views: number, points: number, means: number, powers: number): void;
  export function fadeEdges(pixels: number, width: number, height: number, stride: number): void;
  export function fillGaps(canvas: number, greyOffset: number, width: number, height: number, stride: number): void;
  export function resolveGreys(canvas: number, greyOffset: number, count: number, black: number, gain: number, pixels: number): void;
  export function splatPoints(places: number, intensities: number, count: number, left: number, top: number, width: number, height: number, reach: number, canvas: number, stride: number, greyOffset: number): void;
  export function whitenGaps(canvas: number, count: number, pixels: number): void;
  export function unrollPoints(points: number, count: number, pose: number, rings: number, ringCount: number, tolerance: number, places: number): void;
  export function analyse(source: number, width: number, height: number, taps: number, scale: number, shift: number, bands: number): void;
  export function dequantise(indices: number, width: number, height: number, binWidth: number, offset: number): number;
  export function quantise(band: number, width: number, height: number, binWidth: number, zeroWidth: number, indices: number): void;
  export function encodeBlock(symbols: number, end: number, codes: number, to: number): number;
  export function listSymbols(indices: number, count: number, counts: number, to: number): number;
  export function decodeBlock(data: number, length: number, table: number, to: number, end: number): number;
  export function synthesiseByLifting(bands: number, width: number, height: number, scale: number, shift: number): number;
  export function bandVariance(band: number, bandWidth: number, left: number, top: number, width: number, height: number): number;
  export function greyRange(greys: number, count: number, result: number): void;
  export function synthesise(bands: number, width: number, height: number, taps: number, tapCount: number, reach: number, evenTaps: boolean, scale: number, shift: number): number;
}
export type KernelExports = typeof __AdaptedExports;
