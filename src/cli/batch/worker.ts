import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Input } from '../../files/inputs.ts';
import { type Settings, scoreFiles, scorerFor } from './file-scores.ts';

/** A worker thread's life: one message to say that it is ready, then one answer to each batch, in order. */
export async function answerBatches(): Promise<void> {
  const port = parentPort as MessagePort;
  const settings: Settings = workerData;
  const scorer = await scorerFor(settings);
  let answered = Promise.resolve();
  port.on('message', (inputs: Input[]) => {
    answered = answered.then(async () => port.postMessage(await scoreFiles(scorer, inputs, settings.decode)));
  });
  port.postMessage('ready');
}
