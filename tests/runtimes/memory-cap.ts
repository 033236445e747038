/** A server's memory as Linux counts and limits it: heap, buffers, WebAssembly memory and garbage alike. */
import { readFileSync } from 'node:fs';
import { output, programPath, type Server } from '../../scripts/programs.ts';

/** What an edge isolate may have. */
export const ISOLATE_MB = 128;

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
