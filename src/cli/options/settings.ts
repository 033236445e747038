import type { Extractor, FeatureParameters } from '../../features/feature-set.ts';
import { featureSet } from '../../models/catalogue.ts';
import type { Option } from '../command.ts';
import { UsageError } from '../exit.ts';

export const PARAM_OPTION = {
  type: 'string',
  multiple: true,
  value: 'NAME=VALUE',
  help: 'A parameter of the feature set; may be repeated',
} as const satisfies Option;

function settingValue(text: string): FeatureParameters[string] {
  if (text === 'true' || text === 'false') return text === 'true';
  const numbers = text.split(',').map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
  if (!numbers.every(Number.isFinite)) return text;
  return numbers.length === 1 ? numbers[0] : numbers;
}

/** The `NAME=VALUE` texts given for `--option`. A value is a number, numbers with commas, true, false or a word. */
export function settings(option: string, texts: readonly string[] = []): FeatureParameters {
  return Object.fromEntries(
    texts.map((text) => {
      const [, name, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
      if (!name) throw new UsageError(`expected NAME=VALUE for --${option}, but got "${text}"`);
      return [name, settingValue(value)];
    }),
  );
}

/** The feature set that `--set` and `--param` ask for. */
export function extractorOption(set: string, params: readonly string[] | undefined): Extractor {
  const given = settings('param', params);
  const known = Object.keys(featureSet(set).parameters);
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown === undefined) return featureSet(set, given);
  const expected = known.length > 0 ? `a parameter out of ${known.join(', ')}` : 'no parameters';
  throw new UsageError(`expected ${expected} for the feature set ${set}, but got "${unknown}"`);
}
