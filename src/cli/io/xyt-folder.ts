/** A folder of .xyt files, each named after its image. */
import { mkdirSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';
import { type Input, STDIN, walk } from '../../files/inputs.ts';
import { causeOf, UsageError } from '../exit.ts';
import { identity, writeOutput } from './output.ts';

export const XYT_NAME = /\.xyt$/i;

export interface NamedInput extends Input {
  /** Its path below the folder that the user gave, without the extension. */
  stem: string;
}

/** The files at and under `paths`, but for .xyt files in folders, which an earlier run may have put there. */
export function namedInputs(paths: readonly string[]): NamedInput[] {
  return paths.flatMap((path) =>
    [...walk([path])]
      .filter(({ file, found }) => !(found && XYT_NAME.test(file)))
      .map((input) => {
        const { dir, name } = parse(input.found ? relative(path, input.file) : basename(path));
        return { ...input, stem: path === STDIN ? 'stdin' : join(dir, name) };
      }),
  );
}

/** Writes `stem`.xyt for the image in `file`. Throws rather than replace an input, or a file that this run wrote. */
export type XytWriter = (stem: string, text: string, file: string) => Promise<void>;

export function openXytFolder(folder: string, inputs: readonly Input[]): XytWriter {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UsageError(`cannot make the folder ${folder}: ${causeOf(error)}`);
  }
  // By identity, since links, and file systems that ignore case, give one file several names.
  const taken = new Map(inputs.map(({ file }) => [identity(file), 'is an input']));
  taken.delete(undefined);
  return async (stem, text, file) => {
    const path = join(folder, `${stem}.xyt`);
    const reason = taken.get(identity(path));
    if (reason) throw new Error(`${path} ${reason}, so it was left as it is`);
    mkdirSync(dirname(path), { recursive: true });
    await writeOutput(path, text, { format: 'xyt' });
    taken.set(identity(path), `holds the minutiae of ${file}`);
  };
}
