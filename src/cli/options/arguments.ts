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

/** The share from 0 to `max` given for `--name`, as `0.05` or `5%`, if one was. */
export function shareOption(name: string, text: string | undefined, max = 1): number | undefined {
  if (text === undefined) return undefined;
  const [, digits, sign] = /^\s*([\d.e-]+)\s*(%?)\s*$/i.exec(text) ?? [];
  const share = Number((Number(digits) / (sign ? 100 : 1)).toPrecision(12));
  if (share >= 0 && share <= max) return share;
  throw new UsageError(`expected a share from 0 to ${max}, such as 0.05 or 5%, for --${name}, but got "${text}"`);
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
