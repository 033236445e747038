import { whole } from '../../../display/figures.ts';
import { qualityColour } from '../../../display/ramp.ts';
import { type Html, html } from '../html.ts';
import type { Tally } from './tally.ts';

const BIN_POINTS = 5;
const BINS = 100 / BIN_POINTS;
/** The histogram's plot in pixels from the top, with room above for the counts and below for the axis. */
const PLOT = { top: 36, bottom: 196, height: 220 };

/** Laid out in percentages, so that its text keeps its size on a narrow screen. */
export function histogram({ scores }: Tally, minScore: number): Html {
  const bins = Array.from({ length: BINS }, () => ({ count: 0, below: 0 }));
  for (const [score, count] of scores.entries()) {
    const bin = bins[Math.min(BINS - 1, Math.floor(score / BIN_POINTS))];
    bin.count += count;
    if (score < minScore) bin.below += count;
  }
  const pixelsEach = (PLOT.bottom - PLOT.top) / Math.max(...bins.map(({ count }) => count));
  const bars = bins.map(({ count, below }, i) => {
    const from = i * BIN_POINTS;
    const top = (captures: number): number => PLOT.bottom - Math.ceil(captures * pixelsEach);
    const bar = (kind: string, captures: number): Html =>
      html`<rect class="${kind}" x="${from + 0.3}%" width="${BIN_POINTS - 0.6}%" y="${top(captures)}" height="${PLOT.bottom - top(captures)}" rx="2"/>`;
    const label = html`<text class="count" x="${from + BIN_POINTS / 2}%" y="${top(count) - 5}">${whole(count)}</text>`;
    const range = `${from} to ${i === BINS - 1 ? 100 : from + BIN_POINTS - 1}`;
    return (
      count > 0 &&
      html`<g><title>${range}: ${whole(count)}</title>${bar('kept', count)}${bar('lost', below)}${label}</g>`
    );
  });
  const ticks = [0, 20, 40, 60, 80, 100].map(
    (score) => html`<text x="${score}%" y="${PLOT.height - 6}">${score}</text>`,
  );
  return html`<svg class="histogram" width="100%" height="${PLOT.height}" role="img" aria-label="Captures by score">
${bars}${ticks}<line x2="100%" y1="${PLOT.bottom}" y2="${PLOT.bottom}"/>
<line class="threshold" x1="${minScore}%" x2="${minScore}%" y1="16" y2="${PLOT.bottom}"/>
<text x="${Math.min(92, Math.max(8, minScore))}%" y="10">accept from ${minScore}</text></svg>`;
}

/** A box plot on the scale of 0 to 100: the 5th to 95th percentile, the middle half, and the median. */
export function spread(tally: Tally, minScore: number): Html {
  const [low, lower, upper, high] = [0.05, 0.25, 0.75, 0.95].map((share) => tally.quantile(share));
  const median = tally.median();
  return html`<svg class="spread" width="100%" height="20" role="img"><title>The middle half scores ${lower} to ${upper}</title>
<rect class="track" width="100%" height="20" rx="3"/><rect class="lost" width="${minScore}%" height="20" rx="3" opacity="0.16"/>
<line x1="${low}%" x2="${high}%" y1="10" y2="10"/><rect class="kept" x="${lower}%" width="${upper - lower}%" y="4" height="12" rx="2"/>
<line class="median" x1="${median}%" x2="${median}%" y1="2" y2="18"/></svg>`;
}

export function bar(share: number): Html {
  return html`<svg width="100%" height="8" aria-hidden="true"><rect class="track" width="100%" height="8" rx="4"/>
<rect class="lost" width="${(100 * share).toFixed(1)}%" height="8" rx="4"/></svg>`;
}

/** The quality maps' colours, as a drawing, since a browser prints no backgrounds. */
export function colourKey(): Html {
  const steps = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(
    (step) => html`<rect x="${10 * step}" width="10" height="10" fill="rgb(${qualityColour(step / 8).join()})"/>`,
  );
  return html`<svg class="ramp" width="90" height="10" role="img" aria-label="red, through amber, to blue">${steps}</svg>`;
}
