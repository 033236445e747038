import { RAMP_GRADIENT } from '../../../display/ramp.ts';
import { type Html, html } from '../html.ts';

export const REPORT_STYLE: Html = html`
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 16px; margin: 20px 0 0; }
.tiles div { padding: 14px 20px; background: var(--card); border: 1px solid var(--line); border-radius: 12px; }
.tiles dt { color: var(--muted); font-size: 13px; }
.tiles dd { margin: 0; font-size: 30px; font-weight: 650; letter-spacing: -0.02em; }
.kept { fill: var(--accent); }
.lost { fill: var(--bad); }
.track { fill: var(--line); opacity: 0.55; }
line { stroke: var(--muted); }
.threshold { stroke-dasharray: 3 4; }
.median { stroke: var(--ink); stroke-width: 2.5; }
.histogram { overflow: visible; text-anchor: middle; }
.chart { width: 24%; min-width: 130px; }
.name { width: 28%; min-width: 90px; overflow-wrap: anywhere; }
.muted { color: var(--muted); }
code { padding: 1px 6px; font: 12.5px ui-monospace, monospace; white-space: nowrap; background: var(--page);
  border: 1px solid var(--line); border-radius: 5px; }
.alarm { color: var(--bad); font-weight: 600; }
.flag { padding: 1px 8px; color: var(--card); font-size: 12px; font-weight: 600; white-space: nowrap;
  background: var(--bad); border-radius: 9px; }
.ramp { display: inline-block; width: 84px; height: 9px; margin: 0 4px; border-radius: 5px;
  background: ${RAMP_GRADIENT}; }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(210px, 40vw), 1fr)); gap: 20px 16px; }
figure { min-width: 0; margin: 0; break-inside: avoid; }
figcaption { margin-top: 6px; font-size: 13px; overflow-wrap: anywhere; }
figcaption b { font-size: 19px; }
.picture { width: 100%; aspect-ratio: 1; background: var(--page); border-radius: 8px; }
p.picture { display: grid; place-items: center; margin: 0; padding: 16px; text-align: center; }
.platen { fill: var(--line); opacity: 0.6; }
.map { image-rendering: pixelated; }
image + .map { opacity: 0.4; }
.picture:hover image + .map { opacity: 0; }
@media (max-width: 700px) { .count, .wide { display: none; } section { padding: 14px; } th, td { padding: 7px 4px; }
  thead th { font-size: 11px; } }
`;
