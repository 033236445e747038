import { savedHintText } from '../../../assess/saved-hints.ts';
import { counted, whole } from '../../../display/figures.ts';
import { printable } from '../../../display/printable.ts';
import { type Html, html } from '../html.ts';
import { createFormatter } from '../row-formats.ts';
import { shortPath } from './paths.ts';
import type { Retake, Summary } from './summary.ts';
import { type Column, type TableRow, table } from './table.ts';

/** A browser takes seconds to lay out a longer table. The CSV has every row. */
const MAX_ROWS = 5000;

const COLUMNS: Column[] = [
  ['File', 'name'],
  ['Finger', 'capture'],
  ['Score', 'number'],
  ['Reason', 'reason'],
];
const CSV_COLUMNS = ['file', 'capture', 'score', 'hints', 'error'];

function retakeRow(retake: Retake, start: string): TableRow {
  const file = shortPath(retake.file, start);
  if ('error' in retake) return { cells: [file, retake.capture, '-', `Unreadable: ${printable(retake.error)}`] };
  const codes = retake.hints.map((hint) => html`<code>${hint}</code> `);
  const capture = html`${retake.capture}${retake.worst && html` <span class="flag alarm">worst of its file</span>`}`;
  return {
    cells: [file, capture, retake.score, html`${codes}<span class="muted">${savedHintText(retake.hints[0])}</span>`],
  };
}

async function csvLink(retakes: Retake[]): Promise<Html> {
  const csv = (await createFormatter('csv', CSV_COLUMNS, false))(retakes.map((retake) => ({ ...retake })));
  return html`<a download="retake.csv" href="data:text/csv;base64,${Buffer.from(csv).toString('base64')}">Save the list as CSV</a>`;
}

export async function retakeSection({ retakes, all, start }: Summary): Promise<Html> {
  if (retakes.length === 0) return html`<section><h2>To retake</h2><p>None: every capture was accepted.</p></section>`;
  const rows = retakes.slice(0, MAX_ROWS).map((retake) => retakeRow(retake, start));
  const cut = rows.length < retakes.length && ` The table has the first ${whole(rows.length)}, and the CSV has all.`;
  return html`<section><h2>To retake</h2>
<p>${counted(all.rejected, 'rejected capture')}, and ${whole(all.unreadable)} unreadable.${cut}
<span class="on-screen">${await csvLink(retakes)}, with whole paths, or select rows and copy them.</span></p>
${table(retakes.some(({ capture }) => capture) ? 'retakes' : 'retakes unnamed', COLUMNS, rows)}</section>`;
}
