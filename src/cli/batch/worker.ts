import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Task } from '../../datasets/task.ts';

/** By name. Each is loaded only by the threads that work on it. */
const TASKS: Record<string, () => Promise<Task<never, never, unknown>>> = {
  score: async () => (await import('./file-scores.ts')).SCORING,
  examine: async () => (await import('../../datasets/examine.ts')).EXAMINING,
  compare: async () => (await import('../../datasets/own-matcher.ts')).COMPARING,
};

/** A worker thread's life: one message to say that it is ready, then one answer to each batch, in order. */
export async function answerBatches(): Promise<void> {
  const port = parentPort as MessagePort;
  const { name, settings }: { name: string; settings: never } = workerData;
  const work = await (await TASKS[name]()).start(settings);
  let answered = Promise.resolve();
  port.on('message', (items: never[]) => {
    answered = answered.then(async () => port.postMessage(await work(items)));
  });
  port.postMessage('ready');
}
