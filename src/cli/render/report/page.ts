import { savedHintText } from '../../../assess/saved-hints.ts';
import type { Scorer } from '../../../assess/scorer.ts';
import { percent, whole } from '../../../display/figures.ts';
import { printable } from '../../../display/printable.ts';
import { STDIN } from '../../../files/inputs.ts';
import { type Html, html, htmlPage } from '../html.ts';
import { bar, colourKey, histogram } from './charts.ts';
import { folderSection } from './folder-section.ts';
import { commonStart, shortPath } from './paths.ts';
import type { Picture } from './pictures.ts';
import { retakeSection } from './retake-section.ts';
import { REPORT_STYLE } from './style.ts';
import type { Summary } from './summary.ts';
import { type Column, table } from './table.ts';
import type { Tally } from './tally.ts';

/** What the command was given: files and folders, and a file that lists more. */
export interface Inputs {
  paths: string[];
  list?: string;
}

/** A shell's wildcard may give thousands. */
const MAX_INPUTS = 20;

const HINT_COLUMNS: Column[] = [
  ['Hint', 'name'],
  ['Advice', 'advice'],
  ['Accepted', 'number'],
  ['Rejected', 'number'],
  ['Share of the rejects', 'chart'],
];

function inputsText({ paths, list }: Inputs): string {
  const start = paths.length > 1 ? commonStart(paths) : '';
  const names = paths.slice(0, MAX_INPUTS).map((path) => shortPath(path, start) || '.');
  if (paths.length > names.length) names.push(`and ${whole(paths.length - names.length)} more`);
  const given = names.join(', ') + (start && ` in ${printable(start)}`);
  const listed = list && `the files listed ${list === STDIN ? 'on standard input' : `in ${printable(list)}`}`;
  return [given, listed].filter(Boolean).join('; ');
}

function facts({ start }: Summary, pictures: Picture[], { model, minScore }: Scorer, inputs: Inputs): Html {
  const prints = pictures.some(({ holdsPrint }) => holdsPrint);
  return html`<dl class="facts"><dt>Inputs</dt><dd>${inputsText(inputs)}</dd>
${start && html`<dt>Paths</dt><dd>All below start with ${printable(start)}</dd>`}
<dt>Scored by</dt><dd>ridgescore's model <code>${model.file.name}</code>, version ${model.file.version}, accepting from ${minScore}</dd>
<dt>Privacy</dt><dd>${prints ? html`<span class="alarm">This page holds fingerprints.</span>` : 'This page holds no fingerprints.'}</dd></dl>`;
}

function tiles(all: Tally): Html {
  const counted = (part: number): Html => html`${percent(part / all.count)} <small>${whole(part)}</small>`;
  const figures = {
    Captures: whole(all.count),
    Accepted: counted(all.count - all.rejected),
    Rejected: counted(all.rejected),
    'Median score': all.count > 0 ? all.median() : '-',
    Unreadable: whole(all.unreadable),
  };
  return html`<dl class="tiles">${Object.entries(figures).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

function scoreSection(all: Tally, minScore: number): Html | false {
  return (
    all.count > 0 &&
    html`<section><h2>Scores</h2><p>Captures by score. Higher matches better.</p>${histogram(all, minScore)}</section>`
  );
}

function hintSection(all: Tally): Html | false {
  const hints = new Set([...all.reasons().map(([hint]) => hint), ...all.acceptedHints.keys()]);
  const rows = [...hints].map((hint) => {
    const [accepted, rejected] = [all.acceptedHints, all.rejectedHints].map((counts) => counts.get(hint) ?? 0);
    const share = bar(rejected && rejected / all.rejected);
    return { cells: [html`<code>${hint}</code>`, savedHintText(hint), whole(accepted), whole(rejected), share] };
  });
  return (
    rows.length > 0 &&
    html`<section><h2>Hints</h2><p>How many captures got each. One capture can get several.</p>${table('hints', HINT_COLUMNS, rows)}</section>`
  );
}

function worstSection({ worst, start }: Summary, pictures: Picture[]): Html | false {
  const cards = worst.map(
    ({ file, capture, score, accept, hints }, i) => html`<figure>${pictures[i].drawing}<figcaption>
<div class="${accept ? 'passed' : 'alarm'}"><b>${score}</b> ${accept ? 'accepted' : 'rejected'}</div>
${hints.map((hint) => html`<code>${hint}</code> `)}<div class="muted">${shortPath(file, start)}${capture && `, ${capture}`}</div></figcaption></figure>`,
  );
  return (
    cards.length > 0 &&
    html`<section><h2>Worst captures</h2><p>Local ridge quality, from poor ${colourKey()} to good.</p>
<div class="gallery">${cards}</div></section>`
  );
}

/** `pictures` are those of `summary.worst`. */
export async function reportPage(
  summary: Summary,
  pictures: Picture[],
  scorer: Scorer,
  inputs: Inputs,
): Promise<string> {
  const { all } = summary;
  const findings =
    all.count + all.unreadable === 0
      ? html`<section><h2>No images were found</h2><p>Folders are searched to any depth, without hidden files and documents.</p></section>`
      : html`${tiles(all)}${scoreSection(all, scorer.minScore)}${folderSection(summary, scorer.minScore)}
${hintSection(all)}${worstSection(summary, pictures)}${await retakeSection(summary)}`;
  return htmlPage('Capture quality', html`${facts(summary, pictures, scorer, inputs)}${findings}`, REPORT_STYLE);
}
