import { parseArgs } from 'node:util';
import { EXIT, UsageError } from './exit.ts';
import { print } from './io/standard-output.ts';

export interface Option {
  type: 'string' | 'boolean';
  short?: string;
  multiple?: boolean;
  default?: string;
  /** What the help calls a string option's value: `FILE`. */
  value?: string;
  help: string;
}

export type Options = Record<string, Option>;

type Value<O extends Option> = O['type'] extends 'boolean' ? boolean : O['multiple'] extends true ? string[] : string;

export type Values<O extends Options> = {
  [Name in keyof O]: Value<O[Name]> | (O[Name] extends { default: string } ? never : undefined);
};

export interface CommandSpec<O extends Options> {
  /** The call, after the program's name. */
  usage: string;
  about: string;
  options: O;
  /** Whole command lines. */
  examples: string[];
}

/** Runs on the arguments after the command's name, and gives the exit status. */
export type Command = (args: string[]) => Promise<number>;

const HELP: Option = { type: 'boolean', short: 'h', help: 'Show this help' };

/** Indented lines of a term and its meaning, with the meanings in one column. */
export function definitions(pairs: [string, string][]): string {
  const width = Math.max(...pairs.map(([term]) => term.length));
  return pairs.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`).join('\n');
}

function helpText({ usage, about, options, examples }: CommandSpec<Options>): string {
  const lines = Object.entries({ ...options, help: HELP }).map(([name, option]): [string, string] => [
    `${option.short ? `-${option.short},` : '   '} --${name}${option.value ? ` ${option.value}` : ''}`,
    option.default ? `${option.help} (default: ${option.default})` : option.help,
  ]);
  const shown = examples.map((example) => `  ${example}\n`).join('');
  return `Usage: ridgescore ${usage}\n\n${about}\n\nOptions:\n${definitions(lines)}\n\nExamples:\n${shown}`;
}

function parse(args: string[], options: Options): { values: Record<string, unknown>; positionals: string[] } {
  try {
    return parseArgs({ args, options: { ...options, help: HELP }, allowPositionals: true });
  } catch (error) {
    // The first sentence names the option. The rest is advice on positional arguments that start with a dash.
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}. See --help`);
  }
}

/** A command that parses its own arguments and answers `--help`. */
export function defineCommand<const O extends Options>(
  spec: CommandSpec<O>,
  run: (values: Values<O>, positionals: string[]) => Promise<number>,
): Command {
  return async (args) => {
    const { values, positionals } = parse(args, spec.options);
    if (!values.help) return run(values as Values<O>, positionals);
    await print(helpText(spec));
    return EXIT.ok;
  };
}
