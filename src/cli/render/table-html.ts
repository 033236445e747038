import type { ResultTable } from '../../display/table.ts';
import { type Html, html } from './html.ts';

/** A part of a page. The first column is names, and the others are figures. */
export function htmlTable({ title, note, header, rows }: ResultTable): Html {
  const headings = header.map((cell, i) => html`<th class="${i > 0 && 'number'}">${cell}</th>`);
  const lines = rows.map(
    ([name, ...figures]) =>
      html`<tr><td>${name}</td>${figures.map((cell) => html`<td class="number">${cell}</td>`)}</tr>`,
  );
  return html`<section><h2>${title}</h2>${note && html`<p>${note}</p>`}
<table><thead><tr>${headings}</tr></thead><tbody>${lines}</tbody></table></section>`;
}
