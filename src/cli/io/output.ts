/** The one way in which a command writes a file: whole or not at all, under a true name, and over nothing precious. */
import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { STDIN } from '../../files/inputs.ts';
import { cannotWrite, UsageError } from '../exit.ts';
import { checkName, FILE_FORMATS, type FormatName } from './file-formats.ts';
import { whyPrecious } from './precious.ts';
import { type Output, standardOutput } from './standard-output.ts';

export type { Output };

export interface OutputSpec {
  /** What is written. */
  format: FormatName;
  /** Whether the user chose the format with an option, so that the file's name need not tell it. */
  asked?: boolean;
  /** The files and folders that the run reads. */
  inputs?: readonly (string | undefined)[];
}

/** What all the names and links of one file have in common. */
export function identity(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path === STDIN ? '/dev/stdin' : path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

function refusal(path: string, reason: string): UsageError {
  return new UsageError(`${path} ${reason}, so nothing was written to it. Name another file for the output`);
}

/** Writes a draft beside `target` and renames it, once `check` has seen the draft. */
function fileOutput(path: string, target: string, existing?: Stats, check?: (draft: string) => void): Output {
  // A device or a pipe, such as /dev/null, is written to and never replaced.
  const inPlace = existing !== undefined && !existing.isFile();
  const replaced = existing?.isFile() ? identity(target) : undefined;
  const draft = join(dirname(target), `.ridgescore-${Math.random().toString(36).slice(2)}.part`);
  if (existing) accessSync(target, constants.W_OK);
  if (!inPlace) accessSync(dirname(target) + sep, constants.W_OK);
  // The draft is made at the first write, so that a long job that is killed leaves nothing behind.
  let descriptor = inPlace ? openSync(target, 'w') : undefined;
  let failure: Error | undefined;
  const close = (): void => {
    const open = descriptor;
    descriptor = undefined;
    if (open !== undefined) closeSync(open);
  };
  const discard = (): void => {
    process.off('exit', discard);
    rmSync(draft, { force: true });
  };
  const attempt = (step: (descriptor: number) => void): void => {
    if (failure) throw failure;
    try {
      if (descriptor === undefined) process.once('exit', discard);
      descriptor ??= openSync(draft, 'wx', existing?.mode);
      step(descriptor);
    } catch (error) {
      failure = error instanceof UsageError ? error : cannotWrite(path, error);
      close();
      discard();
      throw failure;
    }
  };
  return {
    isTerminal: false,
    closed: false,
    write: async (data) => attempt((open) => writeFileSync(open, data)),
    protect(input): void {
      if (replaced && replaced === identity(input)) throw refusal(path, 'is an input');
    },
    commit: () =>
      attempt((open) => {
        // Waiting for the disk takes longer than most jobs, and is needed only where a crash could lose the old file.
        if (replaced) fsyncSync(open);
        close();
        check?.(draft);
        if (!inPlace) renameSync(draft, target);
        process.off('exit', discard);
      }),
  };
}

function checkedOutput(path: string, { format, asked = false, inputs = [] }: OutputSpec): Output {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existing?.isFile() ? realpathSync(path) : path;
  const named = inputs.filter((input) => input !== undefined);
  const reason = existing?.isFile() ? whyPrecious(target, format, named) : undefined;
  // A print may be written over itself, so that a job can be run again.
  const unlessSame = (draft: string): void => {
    if (reason && !readFileSync(draft).equals(readFileSync(target))) throw refusal(path, reason);
  };
  const output = fileOutput(path, target, existing, unlessSame);
  for (const input of named) output.protect(input);
  checkName(path, format, asked);
  if (reason && 'start' in FILE_FORMATS[format]) throw refusal(path, reason);
  return output;
}

/** The file at `path`, or standard output where there is none. Open it before the work, so that a refusal is quick. */
export function openOutput(path: string | undefined, spec: OutputSpec): Output {
  if (path === undefined || path === '-' || path === '/dev/stdout') return standardOutput();
  try {
    return checkedOutput(path, spec);
  } catch (error) {
    throw error instanceof UsageError ? error : new UsageError(cannotWrite(path, error).message);
  }
}

/** `openOutput` for data that is all at hand. */
export async function writeOutput(
  path: string | undefined,
  data: string | Uint8Array,
  spec: OutputSpec,
): Promise<void> {
  const output = openOutput(path, spec);
  await output.write(data);
  output.commit();
}
