/** Joins the page's controls to the worker. */

import { wrap } from 'comlink';
import { RAMP_GRADIENT } from '../src/display/ramp.ts';
import { byId, element, setText } from './dom.ts';
import { Gallery, type Source } from './gallery.ts';
import { playLive } from './live.ts';
import type { Api } from './worker.ts';

/** Each image stays in memory for as long as the page is open. */
const MAX_FILES = 100;

const thread = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
thread.addEventListener('error', () => setText('notice', 'The scorer did not start. It needs a current browser.'));
// The samples are most of the download, so they come while the worker starts.
const samples = import('./samples.ts');
const worker = wrap<Api>(thread);
const gallery = new Gallery(worker);
const picker = byId<HTMLInputElement>('files');
let live: AbortController | undefined;

function setLive(on: boolean): void {
  live?.abort();
  live = on ? new AbortController() : undefined;
  byId('gallery').hidden = on;
  byId('timeline').hidden = !on;
  setText('live', on ? 'Stop live capture' : 'Watch live capture');
  if (live) playLive(worker, live.signal);
  else gallery.showChosen();
}

function open(sources: Source[]): void {
  if (sources.length === 0) return;
  setText(
    'notice',
    sources.length > MAX_FILES
      ? `These are the first ${MAX_FILES} of ${sources.length} files. For a batch, use the ridgescore command.`
      : '',
  );
  setLive(false);
  gallery.add(sources.slice(0, MAX_FILES));
}

function named(files: FileList | null | undefined): Source[] {
  return [...(files ?? [])].map((file) => ({ name: file.name, file }));
}

/** What was dropped or pasted: files, or else a file's base64. */
function receive(event: Event, transfer: DataTransfer | null): void {
  event.preventDefault();
  document.body.classList.remove('dragging');
  const text = transfer?.getData('text/plain');
  open(text && !transfer?.files.length ? [{ name: 'pasted text', file: text }] : named(transfer?.files));
}

byId('model').append(...(await worker.modelNames()).map((name) => element('option', name)));
byId('model').addEventListener('change', () => gallery.rescore());
byId('live').addEventListener('click', () => {
  setLive(!live);
  // On a phone the hints start below the screen's edge.
  if (live) byId('hints').scrollIntoView({ block: 'nearest' });
});
byId('choose').addEventListener('click', () => picker.click());
picker.addEventListener('change', () => {
  open(named(picker.files));
  picker.value = '';
});
addEventListener('paste', (event) => receive(event, event.clipboardData));
addEventListener('drop', (event) => receive(event, event.dataTransfer));
addEventListener('dragleave', () => document.body.classList.remove('dragging'));
addEventListener('dragover', (event) => {
  event.preventDefault();
  document.body.classList.add('dragging');
});
document.documentElement.style.setProperty('--ramp', RAMP_GRADIENT);
await gallery.add(Object.entries((await samples).SAMPLES).map(([name, file]) => ({ name, file })));
for (const id of ['live', 'choose']) byId<HTMLButtonElement>(id).disabled = false;
