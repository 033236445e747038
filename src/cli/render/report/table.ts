import { type Html, html } from '../html.ts';

/** A heading, and the class of its cells. */
export type Column = [heading: string, kind?: string];

export interface TableRow {
  cells: (Html | string | number | false | undefined)[];
  alarm?: boolean;
}

/** Each cell carries its heading, which a narrow screen shows in place of the row of them. */
export function table(kind: string, columns: Column[], rows: TableRow[]): Html {
  const lines = rows.map(({ cells, alarm }) => {
    const shown = columns.map(
      ([heading, cell], i) => html`<td class="${cell}" data-label="${heading}">${cells[i]}</td>`,
    );
    return html`<tr class="${alarm && 'alarm'}">${shown}</tr>\n`;
  });
  const headings = columns.map(([heading, cell]) => html`<th class="${cell}">${heading}</th>`);
  return html`<table class="${kind}"><thead><tr>${headings}</tr></thead><tbody>${lines}</tbody></table>`;
}
