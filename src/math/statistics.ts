export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The sample standard deviation, with n - 1. */
export function standardDeviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

export function ascending(values: ArrayLike<number>): Float64Array {
  return new Float64Array(values).sort();
}

/** The place, among `count` values in order, that has `share` of them before it. */
function rank(share: number, count: number): number {
  return Math.min(count - 1, Math.floor(share * count));
}

/** The value of `sorted` that has `share` of the values before it. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  return sorted[rank(share, sorted.length)];
}

/** The `quantile` at each of `shares`, of values in any order. */
export function quantiles(values: ArrayLike<number>, ...shares: number[]): number[] {
  const sorted = ascending(values);
  return shares.map((share) => quantile(sorted, share));
}

/** Whole numbers, as how often each of 0, 1, 2 and so on occurs. */
type Counts = readonly number[] | Uint32Array;

function valueAt(counts: Counts, place: number): number {
  let before = place;
  return counts.findIndex((count) => {
    before -= count;
    return before < 0;
  });
}

export function quantileOfCounts(counts: Counts, share: number): number {
  return valueAt(counts, rank(share, sum([...counts])));
}

export function medianOfCounts(counts: Counts): number {
  const total = sum([...counts]);
  return (valueAt(counts, (total - 1) >> 1) + valueAt(counts, total >> 1)) / 2;
}

/** The middle value, or the mean of the middle two. */
export function median(values: ArrayLike<number>): number {
  const sorted = ascending(values);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
