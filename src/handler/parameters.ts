// What a request may say about its file. Each parameter is honoured or refused, and none is passed over.
import type { Scorer } from '../assess/scorer.ts';
import type { RawFormat } from '../decode/raw.ts';
import { parseRawSize, RAW_SIZE } from '../decode/raw-size.ts';
import { positionOf } from '../image/positions.ts';
import { checkPpi, MAX_PPI, MIN_PPI } from '../image/resolution.ts';
import { invalidRequest } from './refusal.ts';

export interface Parameter<Value = unknown> {
  /** For the OpenAPI description, as `schema` is. */
  description: string;
  schema: object;
  /** Throws unless the handler that has this `scorer` can honour what was `given`. */
  read(given: unknown, scorer: Scorer): Value;
}

/** The parameters of one route, by name. */
export type Parameters = Record<string, Parameter>;
export type Stated<Known extends Parameters> = { [Name in keyof Known]?: ReturnType<Known[Name]['read']> };
export type Field = [name: string, value: unknown];

export function numberOf(name: string, given: unknown): number {
  const value = typeof given === 'string' && given.trim() ? Number(given) : given;
  if (Number.isFinite(value)) return value as number;
  throw invalidRequest(`expected a number for "${name}"`);
}

/** A list, or numbers with commas between them. */
export function numbersOf(name: string, given: unknown): number[] {
  return (Array.isArray(given) ? given : String(given).split(',')).map((item) => numberOf(name, item));
}

export const ASSESS_PARAMETERS = {
  ppi: {
    description: 'The true resolution in pixels per inch, whatever the file says.',
    schema: { type: 'number', minimum: MIN_PPI, maximum: MAX_PPI },
    read(given): number {
      const ppi = numberOf('ppi', given);
      checkPpi(ppi);
      return ppi;
    },
  },
  raw: {
    description: `The size of a frame that has no header: ${RAW_SIZE}.`,
    schema: { type: 'string', examples: ['256x360'] },
    read(given): RawFormat {
      const raw = typeof given === 'string' && parseRawSize(given);
      if (raw) return raw;
      throw invalidRequest(`expected ${RAW_SIZE} for "raw"`);
    },
  },
  position: {
    description:
      'What was captured, whatever the file says: 1 to 10 for a finger, 13 and 14 for the right and left four, 15 for the thumbs.',
    schema: { type: 'integer', minimum: 0 },
    read: (given): number => positionOf({ position: numberOf('position', given) }).position,
  },
  absent: {
    description: 'The fingers that are amputated or bandaged, from 1 to 10, with commas between them.',
    schema: { type: 'string', examples: ['4,5'] },
    read: (given): readonly number[] => positionOf({ absent: numbersOf('absent', given) }).absent,
  },
  minScore: {
    description: "The lowest score to accept. It may raise the server's threshold, and never lower it.",
    schema: { type: 'number', minimum: 0, maximum: 100 },
    read(given, { minScore: least }): number {
      const minScore = numberOf('minScore', given);
      if (minScore >= least && minScore <= 100) return minScore;
      throw invalidRequest(`expected a "minScore" from the server's own ${least} to 100, but got ${minScore}`);
    },
  },
  model: {
    description: "The model that the caller counts on. A name other than the server's model's is refused.",
    schema: { type: 'string' },
    read(given, { model }): string {
      if (given === model.file.name) return model.file.name;
      throw invalidRequest(`expected "${model.file.name}" for "model": the server chooses the model, not the request`);
    },
  },
} satisfies Parameters;

export const ENROL_PARAMETERS = {
  ...ASSESS_PARAMETERS,
  position: {
    description: 'The position of each file in order, with commas between them, or one for all. A record needs none.',
    schema: { type: 'string', examples: ['13,14,15'] },
    read: (given): number[] => numbersOf('position', given),
  },
  expect: {
    description: 'The positions that must be there, with commas between them. The default is all ten fingers.',
    schema: { type: 'string', examples: ['2,7'] },
    read: (given): number[] => numbersOf('expect', given),
  },
} satisfies Parameters;

/** A body's other fields are the application's own, such as a form's token, but these would be meant for the scorer. */
const SETTING = /^(minscore|threshold|resolution|maps)$/;
/** Enough of a name to recognise it in a message. */
const SHOWN_CHARACTERS = 40;

/** `min-score`, `min_score` and `MinScore` are one name, and scanners' makers say dpi for ppi. */
function plain(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, '').replace(/^dpi$/, 'ppi');
}

/** The values that the `query` and the body's `fields` give to the `known` parameters. An empty one is not given. */
export function readParameters<Known extends Parameters>(
  known: Known,
  { query, fields }: { query: Field[]; fields: Field[] },
  scorer: Scorer,
): Stated<Known> {
  const names = Object.keys(known);
  const stated: Record<string, unknown> = {};
  for (const [index, [spelling, given]] of [...query, ...fields].entries()) {
    const name = names.find((candidate) => plain(candidate) === plain(spelling));
    if (!name && (index < query.length || SETTING.test(plain(spelling)))) {
      const shown = spelling.slice(0, SHOWN_CHARACTERS);
      throw invalidRequest(`expected a parameter out of ${names.join(', ')}, but got "${shown}"`);
    }
    if (!name || (given ?? '') === '') continue;
    const value = known[name].read(given, scorer);
    if (name in stated && JSON.stringify(stated[name]) !== JSON.stringify(value)) {
      throw invalidRequest(`expected one value for "${name}", but got two that differ`);
    }
    stated[name] = value;
  }
  return stated as Stated<Known>;
}
