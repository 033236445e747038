/** A job that ends sooner shows no bar. */
const FIRST_DRAW_MS = 200;
const REDRAW_MS = 100;
const BAR_COLUMNS = 24;

export interface Progress {
  advance(count?: number): void;
  /** Wipes the bar. */
  finish(): void;
}

/** Wipes the progress bar, so that the next line starts clean. */
export function clearLine(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

export function progressLine(unit: string, done: number, total: number | undefined, seconds: number): string {
  const rate = done / seconds;
  const speed = `${rate.toFixed(rate < 10 ? 1 : 0)}/s`;
  if (!total) return `${done} ${unit}, ${speed}`;
  const bar = '█'.repeat(Math.round(BAR_COLUMNS * Math.min(1, done / total))).padEnd(BAR_COLUMNS, '░');
  return `${bar} ${done} of ${total} ${unit}, ${speed}, ${Math.ceil(Math.max(0, total - done) / rate)} s left`;
}

/** A bar on standard error where that is a terminal, and nothing elsewhere. Without a `total` it is a count. */
export function createProgress(unit: string, total?: number): Progress {
  const start = performance.now();
  let nextDraw = start + FIRST_DRAW_MS;
  let done = 0;
  return {
    advance(count = 1): void {
      done += count;
      const now = performance.now();
      if (now < nextDraw || !process.stderr.isTTY) return;
      nextDraw = now + REDRAW_MS;
      const line = progressLine(unit, done, total, (now - start) / 1000);
      process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    },
    finish: clearLine,
  };
}
