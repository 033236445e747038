#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { COMMANDS } from './commands/all.ts';
import { run as score } from './commands/score.ts';
import { explain } from './exit.ts';
import { warn } from './io/terminal.ts';

async function main(args: string[]): Promise<number> {
  try {
    if (!Object.hasOwn(COMMANDS, args[0])) return await score(args);
    const [, load] = COMMANDS[args[0]];
    return await (await load()).run(args.slice(1));
  } catch (error) {
    const failure = explain(error);
    if (!failure) throw error;
    warn(failure.message);
    return failure.status;
  }
}

// Worker threads start from this file too, because a single executable has no other to give them.
if (isMainThread) {
  main(process.argv.slice(2)).then((status) => {
    process.exitCode = status;
  });
} else {
  import('./batch/worker.ts').then(({ answerBatches }) => answerBatches());
}
