/** A server's memory as Linux counts and limits it: heap, buffers, WebAssembly, garbage and the compiler's own alike. */
import { readFileSync } from 'node:fs';
import { output, programPath, type Server } from '../../scripts/programs.ts';
import { serve } from './package.ts';
import { startWorker } from './workerd.ts';

/** What an edge isolate may have. */
export const ISOLATE_MB = 128;

/** V8 cannot see the cap, so it is told, as a host tells it. Left alone, it sizes its heap for the whole machine. */
const V8_FLAGS = [`--max-heap-size=${ISOLATE_MB}`];

/** glibc gives each thread an arena, so what V8's compiler frees on its threads is lost to the others. */
const ONE_ARENA = { MALLOC_ARENA_MAX: '1' };

type Isolate = [name: string, start: () => Promise<Server>];

/** Node without the manual's setting for a capped process. */
export const NODE_WITH_MANY_ARENAS: Isolate = ['Node, without `MALLOC_ARENA_MAX=1`', () => serve([], V8_FLAGS)];

/** Each runtime's name and how to start the handler in it, for a `folder` that has the package. */
export function isolates(folder: string, v8Flags: string[] = V8_FLAGS): Isolate[] {
  return [
    ['Node', () => serve([], v8Flags, ONE_ARENA)],
    ['workerd', () => startWorker(folder, 'worker.js', v8Flags)],
  ];
}

function statusMb({ process: { pid } }: Server, field: string): number {
  const [, kilobytes] = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return (Number(kilobytes) * 1024) / 1e6;
}

/** From now on, the system refuses the server any writable memory past `moreMb` above what it has. */
export function capMemory(server: Server, moreMb: number): void {
  const bytes = Math.round(1e6 * (statusMb(server, 'VmData') + moreMb));
  output(programPath('prlimit'), ['--pid', String(server.process.pid), `--data=${bytes}:`]);
}

/** Gives a reading of how far the server's resident memory has ever risen above what it is now. */
export function watchPeakMb(server: Server): () => number {
  const idleMb = statusMb(server, 'VmRSS');
  return () => statusMb(server, 'VmHWM') - idleMb;
}
