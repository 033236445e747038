import { availableParallelism } from 'node:os';
import type { Option } from '../command.ts';
import { numberOption } from './arguments.ts';

const MAX_THREADS = 256;

export const THREADS_OPTION = {
  type: 'string',
  short: 'j',
  value: 'N',
  help: 'Use at most N threads (default: all cores)',
} as const satisfies Option;

export function threadsOption(text: string | undefined): number {
  return numberOption('threads', text, { min: 1, max: MAX_THREADS, integer: true }) ?? availableParallelism();
}
