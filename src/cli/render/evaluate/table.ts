import type { ResultTable } from '../../../display/table.ts';
import { sum } from '../../../math/statistics.ts';
import { type Html, html } from '../html.ts';

/** In em: a little over a digit's width in any usual font, and a cell's padding on both sides. */
const LETTER_EM = 0.66;
const PADDING_EM = 1.2;
/** A longer name, which is the first cell of its row, is broken across lines. */
const NAME_LETTERS = 10;

export const TABLE_STYLE = html`
.figures { container-type: inline-size; font-size: 0.93em; }
.figures th, .figures td { padding: 7px ${PADDING_EM / 2}em; }
.figures tbody th { min-width: ${NAME_LETTERS * LETTER_EM}em; font-weight: 400; overflow-wrap: anywhere; }
.figures thead .number { white-space: normal; }
@media print { .figures { font-size: 0.85em; } }
`;

/** The width that a table needs when its headings wrap and its figures do not. */
function widthEm({ header, rows }: ResultTable): number {
  const letters = header.map((heading, i) => {
    const cells = rows.map((row) => (i === 0 ? NAME_LETTERS : row[i].replaceAll(' ', '').length + 1));
    return Math.max(...cells, ...heading.split(' ').map(({ length }) => length));
  });
  return Math.ceil(sum(letters) * LETTER_EM + header.length * PADDING_EM);
}

/** Where the screen or paper is narrower than that, each row becomes a card of labelled figures, so that none is out of view. */
function cardStyle(em: number): Html {
  return html`@container (width < ${em}em) {
  .em${em} thead { display: none; }
  .em${em}, .em${em} tbody { display: block; }
  .em${em} tr { display: grid; grid-template-columns: repeat(auto-fill, minmax(6.5em, 1fr)); align-items: end; overflow-wrap: anywhere; padding: 6px 0;
    border-top: 1px solid var(--line); }
  .em${em} tbody tr > * { padding: 2px 6px 2px 0; border: 0; text-align: left; white-space: normal; }
  .em${em} tbody tr th { grid-column: 1 / -1; font-weight: 600; }
  .em${em} td::before { content: attr(data-label); display: block; color: var(--muted); font-size: 0.8em; }
}`;
}

/** A part of a page. The first column is names, and the others are figures. */
export function htmlTable(table: ResultTable): Html {
  const { title, note, header, rows } = table;
  const em = widthEm(table);
  const headings = header.map((cell, i) => html`<th class="${i > 0 && 'number'}">${cell}</th>`);
  const lines = rows.map(([name, ...figures]) => {
    const cells = figures.map((cell, i) => html`<td class="number" data-label="${header[i + 1]}">${cell}</td>`);
    return html`<tr><th scope="row">${name}</th>${cells}</tr>`;
  });
  return html`<section class="figures"><style>${cardStyle(em)}</style><h2>${title}</h2>${note && html`<p>${note}</p>`}
<table class="em${em}"><thead><tr>${headings}</tr></thead><tbody>${lines}</tbody></table></section>`;
}
