import { HINT_TEXT } from '../../../assess/hints.ts';
import type { Scorer } from '../../../assess/scorer.ts';
import { percent, whole } from '../../../display/figures.ts';
import { printable } from '../../../display/printable.ts';
import { type Html, html, htmlPage } from '../html.ts';
import { bar, histogram, spread } from './charts.ts';
import { compareFolders, type Folder, MAX_FOLDERS } from './folders.ts';
import { REPORT_STYLE } from './style.ts';
import type { Listing, NamedRow, Summary } from './summary.ts';
import type { Tally } from './tally.ts';

function tiles({ all, unreadable }: Summary): Html {
  const figures = {
    Captures: whole(all.count),
    Accepted: percent(1 - all.rejected / all.count),
    Rejected: whole(all.rejected),
    'Median score': all.quantile(0.5),
    Unreadable: whole(unreadable.count),
  };
  return html`<dl class="tiles">${Object.entries(figures).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

function hintSection(all: Tally): Html {
  const hints = all.rankedHints();
  const rows = hints.map(
    ([hint, count]) => html`<tr><td><code>${hint}</code></td><td class="muted wide">${HINT_TEXT[hint]}</td>
<td class="number">${whole(count)}</td><td class="number">${percent(count / all.count)}</td><td class="chart">${bar(count / hints[0][1])}</td></tr>`,
  );
  const about =
    rows.length > 0 ? 'A capture can get several, and an accepted one can get some too.' : 'None was given.';
  return html`<section><h2>Hints</h2><p>${about}</p><table>${rows}</table></section>`;
}

function folderRow({ name, tally, standsOut }: Folder, minScore: number): Html {
  const [hint, count] = tally.rankedHints()[0] ?? [];
  const scored = tally.count > 0;
  return html`<tr class="${standsOut && 'alarm'}"><td class="name">${printable(name)} ${standsOut && html`<span class="flag">stands out</span>`}</td>
<td class="number">${whole(tally.count)}</td><td class="number">${scored && percent(tally.rejected / tally.count)}</td>
<td class="number">${tally.unreadable > 0 && whole(tally.unreadable)}</td>
<td class="number wide">${scored && tally.quantile(0.5)}</td><td class="chart wide">${scored && spread(tally, minScore)}</td>
<td class="wide">${hint && html`<code>${hint}</code>&nbsp;<span class="muted">${percent(count / tally.count)}</span>`}</td></tr>`;
}

function folderSection(summary: Summary, minScore: number): Html | false {
  const folders = compareFolders(summary.folders, summary.all);
  if (folders.length < 2) return false;
  const cut = folders.length > MAX_FOLDERS && ` These are the worst ${MAX_FOLDERS} of ${whole(folders.length)}.`;
  return html`<section><h2>Folders</h2>
<p>A folder stands out when clearly more of its files are rejected or unreadable than of the rest: look at its scanner.${cut}</p>
<table><thead><tr><th>Folder</th><th class="number">Captures</th><th class="number">Rejected</th><th class="number">Unreadable</th>
<th class="number wide">Median</th><th class="wide">Scores, 0 to 100</th><th class="wide">Commonest hint</th></tr></thead>
<tbody>${folders.slice(0, MAX_FOLDERS).map((folder) => folderRow(folder, minScore))}</tbody></table></section>`;
}

function worstSection(worst: NamedRow[], pictures: Html[]): Html | false {
  const cards = worst.map(
    ({ name, score, accept, hints }, i) => html`<figure>${pictures[i]}<figcaption>
<b class="${!accept && 'alarm'}">${score}</b> ${hints.map((hint) => html`<code>${hint}</code> `)}
<div class="muted">${printable(name)}</div></figcaption></figure>`,
  );
  return (
    cards.length > 0 &&
    html`<section><h2>Worst captures</h2><p>Local ridge quality, from poor <span class="ramp"></span> to good.</p>
<div class="gallery">${cards}</div></section>`
  );
}

function listSection(title: string, { count, first }: Listing): Html | false {
  const rows = first.map(
    ({ name, cause = '' }) =>
      html`<tr><td class="name">${printable(name)}</td><td class="muted">${printable(cause)}</td></tr>`,
  );
  const about = count > first.length && `The first ${first.length} of ${whole(count)}.`;
  return count > 0 && html`<section><h2>${title}</h2>${about && html`<p>${about}</p>`}<table>${rows}</table></section>`;
}

/** `pictures` are those of `summary.worst`. */
export function reportPage(
  summary: Summary,
  pictures: Html[],
  { model, minScore }: Scorer,
  withPrints: boolean,
): string {
  const scored =
    summary.all.count > 0 &&
    html`${tiles(summary)}
<section><h2>Scores</h2><p>Captures by score. Higher matches better.</p>${histogram(summary.all, minScore)}</section>
${folderSection(summary, minScore)}${hintSection(summary.all)}${worstSection(summary.worst, pictures)}`;
  const body = html`<p>Scored by ridgescore with the model <code>${model.file.name}</code>, version ${model.file.version}.
${withPrints ? html`<span class="alarm">This page holds fingerprints.</span>` : 'This page holds no fingerprints.'}</p>
${scored}${listSection('No finger', summary.noFinger)}${listSection('Unreadable', summary.unreadable)}`;
  return htmlPage('Capture quality', body, REPORT_STYLE);
}
