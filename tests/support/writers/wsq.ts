// A WSQ encoder for tests. It has one bin width for all subbands and takes any size, which NBIS's `cwsq` does not.
import { layOutSubbands } from '../../../src/decode/wsq/subbands.ts';
import { big, join, packFields, rowsOf } from './bytes.ts';
import { analyse, FILTERS } from './wavelet.ts';

/** Each symbol with the fields that follow it. */
function symbolsOf(indices) {
  const symbols = [];
  for (let at = 0; at < indices.length;) {
    let run = 0;
    while (indices[at + run] === 0 && run < 0xffff) run++;
    const [index, size] = [indices[at], Math.abs(indices[at])];
    if (run > 100) symbols.push(run > 255 ? [106, [run, 16]] : [105, [run, 8]]);
    else if (run) symbols.push([run]);
    else if (index >= -73 && index <= 74) symbols.push([180 + index]);
    else symbols.push([(size > 255 ? 103 : 101) + (index < 0 ? 1 : 0), [size, size > 255 ? 16 : 8]]);
    at += run || 1;
  }
  return symbols;
}

/** One block and its Huffman table, with a restart marker after every `interval` symbols. */
export function codeBlock(indices, interval = indices.length) {
  const symbols = symbolsOf(indices);
  const counts = Array(256).fill(0);
  for (const [symbol] of symbols) counts[symbol]++;
  const ranked = [...counts.keys()].filter((symbol) => counts[symbol]).sort((a, b) => counts[b] - counts[a]);
  // Elias's gamma lengths give both short and long codes, and leave the code of all ones free.
  const lengths = ranked.map((_, rank) => 2 * Math.floor(Math.log2(rank + 1)) + 1);
  const codes = [];
  let share = 0;
  for (const [rank, length] of lengths.entries()) {
    codes[ranked[rank]] = [share * 2 ** length, length];
    share += 2 ** -length;
  }
  const intervals = rowsOf(symbols, interval).map((part, i) => {
    const fields = part.flatMap(([symbol, ...extra]) => [codes[symbol], ...extra]);
    const stuffed = [...packFields(fields, 1)].flatMap((byte) => (byte === 0xff ? [byte, 0] : byte));
    return [i ? [0xff, 0xb0 + ((i - 1) % 8)] : [], Uint8Array.from(stuffed)];
  });
  const perLength = Array.from({ length: 16 }, (_, i) => lengths.filter((length) => length === i + 1).length);
  return { table: join(perLength, ranked), data: join(intervals) };
}

export function segment(marker, ...parts) {
  const body = join(parts);
  return join(0xff, marker, big(2, body.length + 2), body);
}

const decimal = (size, places, value) => [places, big(size, Math.round(value * 10 ** places))];

export function wsq({ data, width, height }, options = {}) {
  const { filters = FILTERS['9/7'], binWidth = 8, blocks = 3, interval, ppi } = options;
  const bins = Array(64).fill({ width: binWidth, zeroWidth: binWidth });
  const { root } = layOutSubbands(width, height, { binCentre: 0.5, bins });
  const samples = Array.from(data, (grey) => grey - 128);
  const indices = analyse(rowsOf(samples, width), root, filters).flatMap(({ coefficients }) =>
    coefficients.map((coefficient) => Math.round(coefficient / binWidth) + 0),
  );
  const halves = [filters.lowpass, filters.highpass];
  return join(
    big(2, 0xffa0),
    ppi ? segment(0xa8, `NIST_COM 4\nPIX_WIDTH ${width}\nPIX_HEIGHT ${height}\nPPI ${ppi}`) : [],
    segment(
      0xa4,
      halves.map(({ length }) => 2 * length - (filters.even ? 0 : 1)),
      halves.flat().map((tap) => [tap < 0 ? 1 : 0, decimal(4, 9, Math.abs(tap))]),
    ),
    segment(0xa5, decimal(2, 1, 0.5), Array(128).fill(decimal(2, 2, binWidth))),
    segment(0xa2, 0, 255, big(2, height, width), decimal(2, 0, 128), decimal(2, 0, 1), 2, big(2, 0)),
    rowsOf(indices, Math.ceil(indices.length / blocks)).map((part, id) => {
      const { table, data: coded } = codeBlock(part, interval);
      return [segment(0xa6, id, table), segment(0xa3, id), coded];
    }),
    big(2, 0xffa1),
  );
}
