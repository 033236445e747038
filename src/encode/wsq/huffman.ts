/** WSQ's longest code, in bits. */
const MAX_LENGTH = 16;

export interface HuffmanCode {
  /** As the file holds it: the number of codes of each length from 1 to 16, then their symbols. */
  table: number[];
  /** For each symbol, its code << 8 | its length. */
  codes: Int32Array;
}

/** How many leaves lie at each depth of Huffman's tree for two or more weights in rising order. */
function leavesByDepth(weights: number[]): number[] {
  const leaves = weights.length;
  const nodes = [...weights];
  const parents = new Int32Array(2 * leaves - 1);
  // Joined nodes come out in rising order too, so the lightest node is at the head of one of two queues.
  for (let leaf = 0, inner = leaves; nodes.length < parents.length;) {
    let sum = 0;
    for (let child = 0; child < 2; child++) {
      const lightest = leaf < leaves && (inner === nodes.length || nodes[leaf] <= nodes[inner]) ? leaf++ : inner++;
      parents[lightest] = nodes.length;
      sum += nodes[lightest];
    }
    nodes.push(sum);
  }
  const depths = new Int32Array(parents.length);
  const counts = new Array<number>(Math.max(leaves, MAX_LENGTH + 1)).fill(0);
  for (let node = parents.length - 2; node >= 0; node--) {
    depths[node] = depths[parents[node]] + 1;
    if (node < leaves) counts[depths[node]]++;
  }
  return counts;
}

/** Moves pairs of leaves that lie too deep up the tree, as JPEG does (ITU-T T.81, figure K.3). */
function limitDepth(counts: number[]): void {
  for (let depth = counts.length - 1; depth > MAX_LENGTH; depth--) {
    while (counts[depth] > 0) {
      let above = depth - 2;
      while (counts[above] === 0) above--;
      counts[depth] -= 2;
      counts[depth - 1]++;
      counts[above + 1] += 2;
      counts[above]--;
    }
  }
}

/** A canonical code for the symbols that have a count. At least one has. */
export function huffmanCode(counts: Int32Array): HuffmanCode {
  const symbols: number[] = [];
  for (let symbol = 0; symbol < counts.length; symbol++) if (counts[symbol]) symbols.push(symbol);
  symbols.sort((a, b) => counts[b] - counts[a]);
  // A code of all ones is forbidden, so a leaf of no weight holds that place and is then taken out.
  const byLength = leavesByDepth([0, ...symbols.map((symbol) => counts[symbol]).reverse()]);
  limitDepth(byLength);
  const codes = new Int32Array(counts.length);
  const table = [];
  for (let length = 1, rank = 0, code = 0; length <= MAX_LENGTH; length++, code *= 2) {
    const count = Math.min(byLength[length], symbols.length - rank);
    for (let i = 0; i < count; i++) codes[symbols[rank++]] = (code++ << 8) | length;
    table.push(count);
  }
  return { table: [...table, ...symbols], codes };
}
