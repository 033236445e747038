import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function exitFor(signal: (typeof SIGNALS)[number]): void {
  process.exit(128 + constants.signals[signal]);
}

/** Makes Ctrl-C and a scheduler's stop an ordinary exit, which removes unfinished outputs and temporary folders. */
export function exitOnSignals(): void {
  for (const signal of SIGNALS) process.once(signal, exitFor);
}

/** `exitOnSignals` for as long as `job` takes. At other times a signal ends the process at once, however busy it is. */
export async function whileHandlingSignals<Result>(job: () => Promise<Result>): Promise<Result> {
  exitOnSignals();
  try {
    return await job();
  } finally {
    await noticeSignals();
    for (const signal of SIGNALS) process.off(signal, exitFor);
  }
}

/** A signal is handled only between turns of the event loop, so a long computation awaits this now and then. */
export function noticeSignals(): Promise<void> {
  return setImmediate();
}
