/** Figures for a person to read, as plain text or as a part of a page. */

import { printable } from '../io/terminal.ts';
import { type Html, html } from './html.ts';

/** A titled table whose first column is names and whose others are figures. The first row is the header. */
export interface Section {
  title: string;
  note?: string;
  rows: string[][];
}

/** A dash stands for a figure that the data cannot give. */
export function decimal(value: number, digits = 3): string {
  return Number.isFinite(value) ? Number(value.toFixed(digits)).toFixed(digits) : '-';
}

export function percent(share: number, digits = 1): string {
  return Number.isFinite(share) ? `${decimal(100 * share, digits)}%` : '-';
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function sectionText({ title, note, rows }: Section): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, i) => Math.max(...cells.map((row) => row[i].length)));
  const lines = cells.map((row) => row.map((cell, i) => (i ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))));
  const heading = [title, ...(note ? [note] : [])].map(printable);
  return `${[...heading, ...lines.map((line) => `  ${line.join('  ')}`.trimEnd())].join('\n')}\n`;
}

export function sectionHtml({ title, note, rows: [header, ...body] }: Section): Html {
  const headings = header.map((cell, i) => html`<th class="${i > 0 && 'number'}">${cell}</th>`);
  const lines = body.map(
    ([name, ...figures]) =>
      html`<tr><td>${name}</td>${figures.map((cell) => html`<td class="number">${cell}</td>`)}</tr>`,
  );
  return html`<section><h2>${title}</h2>${note && html`<p>${note}</p>`}
<table><thead><tr>${headings}</tr></thead><tbody>${lines}</tbody></table></section>`;
}
