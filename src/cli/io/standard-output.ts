import { fstatSync, writeFileSync } from 'node:fs';
import { clearLine } from '../../display/progress.ts';
import { cannotWrite } from '../exit.ts';

const DESCRIPTOR = 1;

/** Where a command's results go. */
export interface Output {
  readonly isTerminal: boolean;
  /** Whether the reader has gone, as `head` does. Later writes are dropped. */
  readonly closed: boolean;
  /** Resolves when there is room for more. */
  write(data: string | Uint8Array): Promise<void>;
  /** Throws if `input`, which the run came upon after the output was opened, is the file that `commit` would replace. */
  protect(input: string): void;
  /** Puts the file in place. If the program ends without it, whatever was there stays. */
  commit(): void;
}

export function standardOutput(): Output {
  const { stdout } = process;
  // To a file, Node's stream takes a short write for a whole one, and a full disk would go unnoticed.
  const toFile = fstatSync(DESCRIPTOR).isFile();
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
      try {
        if (toFile) writeFileSync(DESCRIPTOR, data);
        else await new Promise((done, fail) => stdout.write(data, (error) => (error ? fail(error) : done(data))));
      } catch (error) {
        closed = (error as NodeJS.ErrnoException).code === 'EPIPE';
        if (!closed) throw cannotWrite('standard output', error);
      }
    },
    protect(): void {},
    commit(): void {},
  };
}

/** Writes `text` to standard output, and fails as any other output does. */
export function print(text: string): Promise<void> {
  return standardOutput().write(text);
}
