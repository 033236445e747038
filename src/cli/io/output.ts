import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { STDIN } from '../../files/inputs.ts';
import { causeOf, UsageError } from '../exit.ts';
import { clearLine } from './terminal.ts';

export interface Output {
  readonly isTerminal: boolean;
  /** Whether the reader has gone, as `head` does. Later writes are dropped. */
  readonly closed: boolean;
  /** Resolves when there is room for more. */
  write(data: string | Uint8Array): Promise<void>;
  /** Throws if `input` is the file that `commit` would replace. */
  protect(input: string): void;
  /** Puts the file in place. If the program ends without it, whatever was there stays. */
  commit(): void;
}

function standardOutput(): Output {
  const { stdout } = process;
  let closed = false;
  // Each write's callback gets its error. Without a listener, the stream would also throw it.
  stdout.on('error', () => {});
  return {
    isTerminal: stdout.isTTY === true,
    get closed(): boolean {
      return closed;
    },
    async write(data): Promise<void> {
      if (closed) return;
      if (stdout.isTTY) clearLine();
      const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => stdout.write(data, done));
      closed = error?.code === 'EPIPE';
      if (error && !closed) throw error;
    },
    protect(): void {},
    commit(): void {},
  };
}

/** What all the names and links of one file have in common. */
export function identity(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

function fileOutput(path: string): Output {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/null, is written to and never replaced.
  const inPlace = existing !== undefined && !existing.isFile();
  const target = existing?.isFile() ? realpathSync(path) : path;
  const replaced = existing?.isFile() ? identity(path) : undefined;
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.part`);
  const discard = (): void => rmSync(draft, { force: true });
  if (existing) accessSync(path, constants.W_OK);
  if (!inPlace) accessSync(dirname(target) + sep, constants.W_OK);
  // The draft is made at the first write, so that a long job that is killed leaves nothing behind.
  let descriptor = inPlace ? openSync(path, 'w') : undefined;
  const opened = (): number => {
    if (descriptor === undefined) process.once('exit', discard);
    descriptor ??= openSync(draft, 'wx', existing?.mode);
    return descriptor;
  };
  return {
    isTerminal: false,
    closed: false,
    write: async (data) => writeFileSync(opened(), data),
    protect(input): void {
      if (replaced && replaced === identity(input === STDIN ? '/dev/stdin' : input)) {
        throw new UsageError(`${path} is an input, so it was left as it is. Name another file for the output`);
      }
    },
    commit(): void {
      if (!inPlace) fsyncSync(opened());
      closeSync(opened());
      if (!inPlace) renameSync(draft, target);
      process.off('exit', discard);
    },
  };
}

/** The file at `path`, which appears whole or not at all and is none of `inputs`, or else standard output. */
export function openOutput(path: string | undefined, inputs: Iterable<string> = []): Output {
  if (path === undefined || path === '-') return standardOutput();
  let output: Output;
  try {
    output = fileOutput(path);
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
  }
  for (const input of inputs) output.protect(input);
  return output;
}

/** `openOutput` for data that is all at hand. */
export async function writeOutput(
  path: string | undefined,
  data: string | Uint8Array,
  inputs: Iterable<string> = [],
): Promise<void> {
  const output = openOutput(path, inputs);
  await output.write(data);
  output.commit();
}
