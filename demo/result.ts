/** Shows one outcome: the print with its layers, and the assessment in words. */
import type { PpiSource } from '../src/index.ts';
import { byId, element, setText } from './dom.ts';
import { drawFingers, drawOrientation, drawPicture, drawQuality } from './drawing.ts';
import { showSlapFingers } from './slap-fingers.ts';
import { type Advice, type Capture, summaryOf, type Wording, wordingOf, worstOf } from './wording.ts';
import type { Outcome, Scored } from './worker/scoring.ts';

const PPI_SOURCE: Record<PpiSource, string> = {
  caller: 'given',
  record: 'from the record',
  tag: 'from the file',
  assumed: 'assumed',
  estimated: 'from the ridges',
};
const STAGE_MARGIN = 20;

const canvas = byId<HTMLCanvasElement>('print');
let drawn: Scored | undefined;

function draw(): void {
  if (!drawn || canvas.clientWidth <= 2 * STAGE_MARGIN) {
    canvas.width = 0;
    return;
  }
  const { maps, fingers = [] } = drawn.report;
  const pen = drawPicture(canvas, drawn.picture, canvas.clientWidth, canvas.clientHeight, STAGE_MARGIN);
  if (maps && byId<HTMLInputElement>('show-quality').checked) drawQuality(pen, maps);
  if (maps && byId<HTMLInputElement>('show-orientation').checked)
    drawOrientation(pen, fingers.length > 0 ? { ...maps, core: undefined } : maps);
  drawFingers(pen, fingers);
}

new ResizeObserver(draw).observe(canvas);
byId('show-quality').addEventListener('change', draw);
byId('show-orientation').addEventListener('change', draw);

function showAdvice(advice: Advice[]): void {
  const items = advice.map(({ text, code = '', about = '' }) =>
    element('li', element('span', text), element('code', code), element('small', about)),
  );
  const text = items.map(({ textContent }) => textContent).join('');
  if (byId('hints').textContent !== text) byId('hints').replaceChildren(...items);
}

/** Shows `wording`, over the print and score of `outcome` if it has them. */
export function show(name: string, { verdict, tone, note, advice }: Wording, outcome?: Outcome): void {
  drawn = outcome?.error === undefined ? outcome : undefined;
  byId('bench').classList.toggle('empty', !drawn);
  draw();
  const report = drawn?.report;
  byId('result').dataset.tone = tone;
  byId('arc').style.setProperty('--score', String(report?.score ?? 0));
  byId('progress').hidden = true;
  setText('name', name);
  setText('verdict', verdict);
  setText('score', String(report?.score ?? '–'));
  setText('grade', note ?? (report ? `Grade: ${report.grade} · pass\u00a0mark\u00a0${drawn?.minScore}` : ''));
  setText('time', drawn ? `${drawn.ms.toFixed(2)} ms` : '–');
  setText('size', report ? `${report.width} × ${report.height}` : '–');
  setText('ppi', report ? `${Math.round(report.ppi)} ppi, ${PPI_SOURCE[report.ppiSource]}` : '–');
  showAdvice(advice);
  showSlapFingers(report);
}

/** One capture, or the summary of several over the worst of them. */
export function showCaptures(name: string, captures: Capture[]): void {
  const worst = worstOf(captures);
  if (captures.length === 1) show(captures[0].name, wordingOf(captures[0].outcome), captures[0].outcome);
  else show(worst ? `${name}. Worst: ${worst.name}` : name, summaryOf(captures), worst?.outcome);
}

/** On a phone it may lie beyond the edge. */
export function revealResult(): void {
  byId('result').scrollIntoView({ block: 'nearest' });
}

/** With no `share` done, the bar shows only that work goes on. */
export function showProgress(name: string, note: string, share?: number): void {
  show(name, { verdict: 'Scoring…', tone: '', note, advice: [] });
  const bar = byId<HTMLProgressElement>('progress');
  bar.hidden = false;
  if (share === undefined) bar.removeAttribute('value');
  else bar.value = share;
}
