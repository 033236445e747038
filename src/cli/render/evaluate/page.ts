import type { DataSet } from '../../../datasets/data-set.ts';
import { exactPercent } from '../../../display/figures.ts';
import type { ResultTable } from '../../../display/table.ts';
import { meanEdc, meanRoc } from '../../../evaluate/curves.ts';
import { matcherNames, type Quality } from '../../../evaluate/evaluation.ts';
import { type Html, html, htmlPage } from '../html.ts';
import { CHART_STYLE, chart } from './chart.ts';
import { htmlTable, TABLE_STYLE } from './table.ts';

const DISCARD_TICKS = [0, 0.1, 0.2, 0.3, 0.4];
const DISCARD_SHARES = Array.from({ length: 161 }, (_, i) => i / 400);
/** A usual set has a few thousand non-mated pairs, which cannot show a lower rate. */
const FALSE_MATCH_TICKS = [0.001, 0.01, 0.1, 1];
const FALSE_MATCH_RATES = Array.from({ length: 121 }, (_, i) => 10 ** (i / 40 - 3));

function edcChart(sets: readonly DataSet[], matcher: string, qualities: readonly Quality[]): Html {
  const series = qualities.map(({ name, values }) => ({
    name,
    points: meanEdc(sets, matcher, values, DISCARD_SHARES),
  }));
  const [[, start]] = series[0].points;
  const points = DISCARD_SHARES.map((share): [number, number] => [share, Math.max(0, (start - share) / (1 - share))]);
  const x = { label: 'mated pairs discarded', ticks: DISCARD_TICKS };
  return chart({ title: matcher, x, series: [...series, { name: 'a perfect score', points, reference: true }] });
}

function rocChart(sets: readonly DataSet[], matcher: string, qualities: readonly Quality[], discard: number): Html {
  const all = meanRoc(sets, matcher, { values: qualities[0].values, discard: 0 }, FALSE_MATCH_RATES);
  if (all.length === 0) return html`<p>${matcher} has no non-mated pairs.</p>`;
  const series = qualities.map(({ name, values }) => ({
    name,
    points: meanRoc(sets, matcher, { values, discard }, FALSE_MATCH_RATES),
  }));
  const x = { label: 'false match rate', ticks: FALSE_MATCH_TICKS, logarithmic: true };
  return chart({ title: matcher, x, series: [...series, { name: 'all images', points: all, reference: true }] });
}

/** One self-contained page of the curves and the tables. It holds no print. */
export function evaluationPage(
  sets: readonly DataSet[],
  qualities: readonly Quality[],
  { notes, sections: [overall, ...rest], discard }: { notes: string[]; sections: ResultTable[]; discard: number },
): string {
  const matchers = matcherNames(sets);
  const body = html`${notes.map((note) => html`<p>${note}</p>`)}${htmlTable(overall)}
<section><h2>Error versus discard (EDC)</h2>
<p>The errors that are left as the pairs of the lowest quality go, as a mean over the sets. Lower is better.</p>
<div class="charts">${matchers.map((matcher) => edcChart(sets, matcher, qualities))}</div></section>
<section><h2>Receiver operating characteristic (ROC)</h2>
<p>After each score discards up to ${exactPercent(discard)} of the images, as a mean over the sets. Lower is better.</p>
<div class="charts">${matchers.map((matcher) => rocChart(sets, matcher, qualities, discard))}</div></section>
${rest.map(htmlTable)}`;
  return htmlPage(`Evaluation of ${qualities[0].name}`, body, html`${CHART_STYLE}${TABLE_STYLE}`);
}
