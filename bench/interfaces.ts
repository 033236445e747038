/** The ways to call ridgescore from outside its process, each timed in milliseconds a file. */
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { MAX_PIXELS } from '../src/image/limits.ts';
import { serve } from '../tests/runtimes/package.ts';
import type { Program } from './built.ts';
import { fastest, timeEach, timeProcess } from './harness.ts';
import { writeFiles } from './images.ts';
import type { Job } from './jobs.ts';

/** A batch is sized to take about this long, so that the noise in starting a process is small beside it. */
const BATCH_MS = 250;
const MAX_BATCH_FILES = 4000;

/** What each further file adds to a batch on one thread. `roughMs` sizes the batch. */
export function timeBatch(
  [program, ...start]: Program,
  files: Uint8Array[],
  { model, ppi }: Job,
  roughMs: number,
): number {
  const paths = writeFiles(files, 'image');
  const further = Math.min(MAX_BATCH_FILES, Math.ceil(BATCH_MS / roughMs));
  const args = [
    ...start,
    '--files-from',
    '-',
    '-j1',
    '--format=jsonl',
    `--model=${model}`,
    ...(ppi ? [`--ppi=${ppi}`] : []),
  ];
  const time = (length: number): number => {
    const input = Array.from({ length }, (_, i) => paths[i % paths.length]).join('\n');
    return timeProcess(program, args, { input, stdio: ['pipe', 'ignore', 'pipe'] });
  };
  const added = time(1 + further) - fastest(2, () => time(1));
  // On a busy machine, one start can take longer than a whole batch.
  return added > 0 ? added / further : Number.NaN;
}

export interface Handler {
  /** The whole round trip over loopback, one request at a time, on a connection that stays open. */
  time(files: Uint8Array[], job: Job): Promise<number>;
  stop(): void;
}

export async function startHandler(model: string): Promise<Handler> {
  const { url, stop } = await serve([`--model=${model}`, '--max-bytes=50000000', `--max-pixels=${MAX_PIXELS}`]);
  process.once('exit', stop);
  const post = async (agent: Agent, file: Uint8Array, ppi?: number): Promise<void> => {
    const sent = request(`${url}assess${ppi ? `?ppi=${ppi}` : ''}`, { method: 'POST', agent }).end(file);
    const [response] = await once(sent, 'response');
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(`the handler answered ${answer}`);
  };
  const time: Handler['time'] = (files, { ppi, budgetMs }) => {
    // A new connection, since the server closes one that idles while the other interfaces are timed.
    const agent = new Agent({ keepAlive: true });
    return timeEach(files, (file) => post(agent, file, ppi), budgetMs).finally(() => agent.destroy());
  };
  return {
    time,
    stop(): void {
      process.off('exit', stop);
      stop();
    },
  };
}
