import { exactPercent } from '../../../display/figures.ts';
import type { Curve } from '../../../evaluate/curves.ts';
import { type Html, html } from '../html.ts';

export interface Series {
  name: string;
  points: Curve;
  /** A line to compare with, drawn grey and dashed. */
  reference?: boolean;
}

export interface Chart {
  title: string;
  x: { label: string; ticks: number[]; logarithmic?: boolean };
  series: Series[];
}

const [WIDTH, HEIGHT] = [480, 300];
const PLOT = { left: 52, right: 462, top: 12, bottom: 256 };
const COLOURS = ['var(--accent)', 'var(--medium)', 'var(--good)', 'var(--bad)', 'var(--ink)'];
/** In degrees. Further curves go round the hues from purple by the golden angle, which never comes back to one. */
const [PURPLE, HUE_STEP] = [320, -137.5];
/** Steps between the rate's grid lines, of which a chart has at most six. */
const RATE_STEPS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2];

export const CHART_STYLE = html`
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 400px), 1fr)); gap: 24px; }
@media print { .charts { grid-template-columns: repeat(2, minmax(0, 1fr)); } }
figure { margin: 0; }
figcaption { font-weight: 600; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; margin: 4px 0 0; font-size: 13px; }
.legend span { min-width: 0; }
.legend svg { display: inline; margin-right: 6px; }
`;

function colourOf(curve: number): string {
  return COLOURS[curve] ?? `oklch(0.62 0.2 ${PURPLE + HUE_STEP * (curve - COLOURS.length)})`;
}

/** Curves of the false non-match rate, from 0 up to the highest that any of them reaches. */
export function chart({ title, x, series }: Chart): Html {
  const highest = Math.max(RATE_STEPS[0], ...series.flatMap(({ points }) => points.map(([, rate]) => rate)));
  const step = RATE_STEPS.find((size) => 6 * size >= highest) ?? 1;
  const rates = Array.from({ length: Math.ceil(highest / step - 1e-9) + 1 }, (_, i) => i * step);
  const warp = x.logarithmic ? Math.log : Number;
  const [from, to] = [warp(x.ticks[0]), warp(x.ticks[x.ticks.length - 1])];
  const atX = (value: number): string =>
    (PLOT.left + ((PLOT.right - PLOT.left) * (warp(value) - from)) / (to - from)).toFixed(1);
  const atY = (rate: number): string =>
    (PLOT.bottom - ((PLOT.bottom - PLOT.top) * rate) / rates[rates.length - 1]).toFixed(1);
  const strokes = series.map(({ reference }, i) =>
    reference
      ? html`stroke="var(--muted)" stroke-dasharray="4 4" stroke-width="1.5"`
      : html`stroke="${colourOf(i)}" stroke-width="2"`,
  );
  const grid = [
    rates.map(
      (rate) => html`<path d="M${PLOT.left} ${atY(rate)}H${PLOT.right}" stroke="var(--line)"/>
<text x="${PLOT.left - 6}" y="${atY(rate)}" dy="4" text-anchor="end">${exactPercent(rate)}</text>`,
    ),
    x.ticks.map(
      (tick) => html`<text x="${atX(tick)}" y="${PLOT.bottom + 18}" text-anchor="middle">${exactPercent(tick)}</text>`,
    ),
  ];
  const lines = series.map(
    ({ points }, i) =>
      html`<polyline fill="none" ${strokes[i]} points="${points.map(([a, b]) => `${atX(a)},${atY(b)} `)}"/>`,
  );
  const legend = series.map(
    ({ name }, i) =>
      html`<span><svg width="20" height="8" aria-hidden="true"><path d="M0 4H20" ${strokes[i]}/></svg>${name}</span>`,
  );
  return html`<figure><figcaption>${title}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}: false non-match rate against ${x.label}">${grid}${lines}
<text x="${(PLOT.left + PLOT.right) / 2}" y="${HEIGHT - 6}" text-anchor="middle">${x.label}</text>
<text transform="translate(11 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)" text-anchor="middle">false non-match rate</text>
</svg><p class="legend">${legend}</p></figure>`;
}
