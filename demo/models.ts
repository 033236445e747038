/** The choice of a model. */
import type { Remote } from 'comlink';
import { byId, setText } from './dom.ts';
import type { Api } from './worker.ts';

const TITLES: Record<string, string> = {
  default: 'ridgescore, for any contact scanner',
  'nfiq2-estimate': "An estimate of NFIQ 2's score",
  xie2010: 'Xie 2010, for any sensor',
  'xie2010-optical': 'Xie 2010, for optical sensors',
  'xie2010-capacitive': 'Xie 2010, for capacitive sensors',
  'xie2010-thermal': 'Xie 2010, for thermal sensors',
  labati2012: 'Donida Labati 2012, for 3D scans',
};

const select = byId<HTMLSelectElement>('model');

export function chosenModel(): string {
  return select.value;
}

export async function offerModels(worker: Remote<Api>, onChange: () => void): Promise<void> {
  const describe = async (): Promise<void> => setText('model-about', `${await worker.describe(select.value)}.`);
  select.append(...(await worker.modelNames()).map((name) => new Option(TITLES[name] ?? name, name)));
  select.addEventListener('change', describe);
  select.addEventListener('change', onChange);
  await describe();
}
