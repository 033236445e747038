import { type Html, html } from '../html.ts';

export const REPORT_STYLE: Html = html`
.facts { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 2px 16px; margin: 10px 0 0; font-size: 0.93em; }
.facts dt { color: var(--muted); }
.facts dd { margin: 0; overflow-wrap: anywhere; }
.tiles { display: flex; flex-wrap: wrap; gap: 12px; margin: 20px 0 0; }
.tiles div { flex: 1 0 10.5em; padding: 0.9em 1.3em; background: var(--card); border: 1px solid var(--line); border-radius: 12px; }
.tiles dt { color: var(--muted); font-size: 13px; }
.tiles dd { margin: 0; font-size: 2em; font-weight: 650; letter-spacing: -0.02em; }
.tiles small { color: var(--muted); font-size: 0.5em; font-weight: 400; letter-spacing: 0; }
h3 { margin: 20px 0 2px; font-size: 1em; break-after: avoid; }
a { color: var(--accent); font-weight: 600; }
table { font-size: 0.93em; }
th.number { white-space: normal; }
.kept { fill: var(--accent); }
.lost { fill: var(--bad); }
.track { fill: var(--line); opacity: 0.55; }
line { stroke: var(--muted); }
.threshold { stroke-dasharray: 3 4; }
.median { stroke: var(--ink); stroke-width: 2.5; }
.histogram { overflow: visible; text-anchor: middle; }
th.chart { width: 18%; }
th.name { min-width: 8em; }
.name, .reason { overflow-wrap: anywhere; }
.folders th.reason { width: 22%; }
.retakes th.name { width: 36%; }
.retakes td { vertical-align: baseline; }
.unnamed .capture { display: none; }
.muted, td.advice { color: var(--muted); font-weight: 400; }
code { padding: 1px 6px; font: 0.88em ui-monospace, monospace; white-space: nowrap; background: var(--page);
  border: 1px solid var(--line); border-radius: 5px; }
.alarm { color: var(--bad); font-weight: 600; }
.passed { color: var(--good); font-weight: 600; }
.flag { padding: 1px 8px; font-size: 0.85em; white-space: nowrap; border: 1.5px solid; border-radius: 1em; }
.ramp { display: inline-block; margin: 0 4px; }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(14em, 36vw), 1fr)); gap: 20px 16px; }
figure { min-width: 0; margin: 0; break-inside: avoid; }
figcaption { margin-top: 6px; font-size: 0.87em; overflow-wrap: anywhere; }
figcaption b { font-size: 1.45em; }
.picture { width: 100%; aspect-ratio: 1; background: var(--page); border-radius: 8px; }
p.picture { display: grid; place-items: center; margin: 0; padding: 16px; text-align: center; }
.platen { fill: var(--line); opacity: 0.6; }
.map { image-rendering: pixelated; }
image + .map { opacity: 0.4; }
.picture:hover image + .map { opacity: 0; }
@media print {
  .on-screen { display: none; }
  .gallery { grid-template-columns: repeat(4, minmax(0, 1fr)); }
  th, td { padding: 4px 6px; }
  .histogram { break-inside: avoid; }
}
@media screen and (max-width: 840px) {
  section { padding: 14px; }
  .count, thead { display: none; }
  table, tbody { display: block; }
  tr { display: grid; grid-template-columns: repeat(4, auto); gap: 4px 8px; align-items: end; padding: 10px 0;
    border-top: 1px solid var(--line); }
  td, td.number { padding: 0; border: 0; text-align: left; }
  .name, .advice, .folders .chart, .reason { grid-column: 1 / -1; }
  .name { font-weight: 600; }
  .hints tr { grid-template-columns: auto auto 1fr; column-gap: 16px; }
  .hints .chart svg { margin: 6px 0; }
  :is(.number, .chart, .folders .reason)::before { content: attr(data-label); display: block; color: var(--muted);
    font-size: 0.8em; font-weight: 400; }
  .retakes tr { display: flex; flex-wrap: wrap; align-items: baseline; }
  .retakes .name, .retakes .reason { flex: 100%; }
  .retakes .capture:empty { display: none; }
  .retakes .number::before { display: inline; margin-right: 0.5em; font-size: 1em; }
}
`;
