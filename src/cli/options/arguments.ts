import { UsageError } from '../exit.ts';

export interface Range {
  min?: number;
  max?: number;
  integer?: boolean;
}

/** The number given for `--name`, if one was. */
export function numberOption(name: string, text: string, range?: Range): number;
export function numberOption(name: string, text: string | undefined, range?: Range): number | undefined;
export function numberOption(name: string, text: string | undefined, range: Range = {}): number | undefined {
  if (text === undefined) return undefined;
  const { min = -Infinity, max = Infinity, integer = false } = range;
  const value = text.trim() === '' ? Number.NaN : Number(text);
  if ((integer ? Number.isInteger(value) : Number.isFinite(value)) && value >= min && value <= max) return value;
  const from = min > -Infinity ? ` from ${min}` : '';
  const to = max < Infinity ? ` up to ${max}` : '';
  throw new UsageError(`expected a ${integer ? 'whole ' : ''}number${from}${to} for --${name}, but got "${text}"`);
}

/** The value of `--name`, which must be one of `choices`. */
export function choiceOption<const Choice extends string>(
  name: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(text as Choice)) return text as Choice;
  throw new UsageError(`expected one of ${choices.join(', ')} for --${name}, but got "${text}"`);
}
