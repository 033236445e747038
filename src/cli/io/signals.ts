import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';

/** Makes Ctrl-C and a scheduler's stop an ordinary exit, which removes unfinished outputs and temporary folders. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** A signal is handled only between turns of the event loop, so a long computation awaits this now and then. */
export function noticeSignals(): Promise<void> {
  return setImmediate();
}
