import { percent, whole } from '../../../display/figures.ts';
import { printable } from '../../../display/printable.ts';
import { type Html, html } from '../html.ts';
import { spread } from './charts.ts';
import { type Comparison, compareFolders, type Folder } from './folders.ts';
import type { Summary } from './summary.ts';
import { type Column, type TableRow, table } from './table.ts';

/** More than this cannot be compared by eye, so then only the worst few are shown beside those that stand out. */
const MAX_FOLDERS = 50;
const WORST_FOLDERS = 10;

const COLUMNS: Column[] = [
  ['Folder', 'name'],
  ['Captures', 'number'],
  ['Rejected', 'number'],
  ['Unreadable', 'number'],
  ['Median', 'number'],
  ['Scores, 0 to 100', 'chart'],
  ['Commonest hint of its rejects', 'reason'],
];

function folderRow({ name, tally, standsOut }: Folder, minScore: number): TableRow {
  const [hint, count] = tally.reasons()[0] ?? [];
  const scored = tally.count > 0;
  const cells = [
    html`${printable(name) || html`<i>files in no subfolder</i>`} ${standsOut && html`<span class="flag">stands out</span>`}`,
    whole(tally.count),
    percent(tally.rejected / tally.count),
    whole(tally.unreadable),
    scored ? tally.median() : '-',
    scored ? spread(tally, minScore) : '-',
    hint
      ? html`<code>${hint}</code> <span class="muted">${whole(count)}&nbsp;of&nbsp;${whole(tally.rejected)}</span>`
      : '-',
  ];
  return { cells, alarm: standsOut };
}

function comparisonTable({ depth, folders }: Comparison, minScore: number, titled: boolean): Html {
  const many = folders.length > MAX_FOLDERS;
  const shown = many ? folders.filter(({ standsOut }, i) => standsOut || i < WORST_FOLDERS) : folders;
  const title = depth === undefined ? 'Worse than their namesakes and neighbours' : `Level ${depth + 1}`;
  const notes = [
    folders.some(({ name }) => name.includes('*')) && 'Folders of one name are counted together, wherever * stands. ',
    shown.length < folders.length && `These are the worst ${whole(shown.length)} of ${whole(folders.length)}.`,
  ].filter(Boolean);
  const rows = shown.map((folder) => folderRow(folder, minScore));
  return html`${titled && html`<h3>${title}</h3>`}${notes.length > 0 && html`<p>${notes}</p>`}${table('folders', COLUMNS, rows)}`;
}

export function folderSection({ folders, all }: Summary, minScore: number): Html | false {
  const comparisons = compareFolders(folders, all);
  return (
    comparisons.length > 0 &&
    html`<section><h2>Folders</h2>
<p>A folder stands out when clearly more of its files are rejected or unreadable than of the rest: look at its scanner.</p>
${comparisons.map((comparison) => comparisonTable(comparison, minScore, comparisons.length > 1))}</section>`
  );
}
