/** Joins the page's controls to the worker. */
import { wrap } from 'comlink';
import { RAMP_GRADIENT } from '../src/display/ramp.ts';
import { byId, setText } from './dom.ts';
import { Gallery } from './gallery.ts';
import { readGiven, showGiven } from './given.ts';
import { Guide } from './guide.ts';
import { playLive } from './live.ts';
import { offerModels } from './models.ts';
import { revealResult } from './result.ts';
import { fileSource, type Source, textSource } from './source.ts';
import type { Api } from './worker.ts';

/** Each is the id of its button, and a word in the `data-modes` of the parts that it shows. */
const MODES = ['browse', 'live', 'enrol'] as const;
type Mode = (typeof MODES)[number];

/** Each file stays in memory until the prints are cleared. */
const MAX_FILES = 100;

const thread = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
thread.addEventListener('error', () => setText('notice', 'The scorer did not start. It needs a current browser.'));
const worker = wrap<Api>(thread);
document.documentElement.style.setProperty('--ramp', RAMP_GRADIENT);
// The samples are a third of the download, so they come while the worker starts.
const { SAMPLES } = await import('./samples.ts');
const gallery = new Gallery(
  worker,
  Object.entries(SAMPLES).map(([name, base64]) => textSource(name, base64)),
);
const guide = new Guide(worker);
const picker = byId<HTMLInputElement>('files');
let mode: Mode = 'browse';
let playing = new AbortController();

function setMode(next: Mode): void {
  if (next !== mode) showGiven({});
  mode = next;
  document.body.dataset.mode = mode;
  playing.abort();
  playing = new AbortController();
  setText('notice', '');
  for (const one of MODES) byId(one).setAttribute('aria-pressed', String(one === mode));
  for (const part of document.querySelectorAll<HTMLElement>('[data-modes]')) {
    part.hidden = !part.dataset.modes?.includes(mode);
  }
  if (mode === 'live') playLive(worker, playing.signal);
  else (mode === 'enrol' ? guide : gallery).refresh();
}

function open(sources: Source[]): void {
  if (sources.length === 0) return;
  if (mode === 'enrol') {
    guide.add(sources.slice(0, MAX_FILES), readGiven());
    return;
  }
  setMode('browse');
  gallery.add(sources.slice(0, MAX_FILES));
  if (sources.length > MAX_FILES) {
    setText(
      'notice',
      `These are the first ${MAX_FILES} of ${sources.length} files. For more, use the ridgescore command.`,
    );
  }
  revealResult();
}

/** What was dropped or pasted: files, or else a file's base64. */
function receive(event: Event, transfer: DataTransfer | null): void {
  const files = [...(transfer?.files ?? [])];
  const text = transfer?.getData('text/plain');
  document.body.classList.remove('dragging');
  if (files.length === 0 && event.target instanceof HTMLInputElement && event.target.form) return;
  event.preventDefault();
  open(text && files.length === 0 ? [textSource('pasted text', text)] : files.map(fileSource));
}

await offerModels(worker, () => {
  gallery.rescore();
  setMode(mode);
});
for (const one of MODES) byId(one).addEventListener('click', () => setMode(one));
byId('again').addEventListener('click', () => setMode('live'));
for (const id of ['choose', 'choose-next']) byId(id).addEventListener('click', () => picker.click());
byId('clear').addEventListener('click', () => {
  gallery.clear();
  guide.clear();
  setText('notice', '');
});
byId('given').addEventListener('submit', (event) => {
  event.preventDefault();
  (mode === 'enrol' ? guide : gallery).give(readGiven());
  revealResult();
});
picker.addEventListener('change', () => {
  open([...(picker.files ?? [])].map(fileSource));
  picker.value = '';
});
addEventListener('paste', (event) => receive(event, event.clipboardData));
addEventListener('drop', (event) => receive(event, event.dataTransfer));
addEventListener('dragleave', () => document.body.classList.remove('dragging'));
addEventListener('dragover', (event) => {
  event.preventDefault();
  document.body.classList.add('dragging');
});
await gallery.refresh();
for (const button of document.querySelectorAll('button')) button.disabled = false;
