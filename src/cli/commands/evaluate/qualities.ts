/** From the names of models and columns to their values on sets with pairs, with one pass over the images. */
import { existsSync } from 'node:fs';
import { bySet } from '../../../datasets/data-set.ts';
import { examine } from '../../../datasets/examine.ts';
import { columnQualities, isNfiq1 } from '../../../datasets/labels.ts';
import { carryOut, type MatchOptions, needsTemplates, type Plan } from '../../../datasets/matching.ts';
import { imageFiles } from '../../../datasets/set-images.ts';
import type { StoredSet } from '../../../datasets/stored-sets.ts';
import { columnName } from '../../../datasets/table.ts';
import { MODEL_NAMES } from '../../../models/catalogue.ts';
import { UsageError } from '../../exit.ts';
import { whileHandlingSignals } from '../../io/signals.ts';
import { readModel } from '../../options/model-option.ts';
import { type Candidate, type Judged, modelQuality } from './model-quality.ts';

export type Source = Candidate | Judged;

interface Names {
  model?: string;
  column?: string;
  against?: string[];
  'lower-is-better'?: string[];
}

/** The model or column to judge, and then those to compare it with. It reads no image, so that a refusal is quick. */
export function sourcesFor(names: Names, sets: StoredSet[]): Promise<Source[]> {
  const { model = 'default', column, against = [] } = names;
  const reversed = (names['lower-is-better'] ?? []).map(columnName);
  const named = [column ?? '', ...against].map(columnName);
  const stray = reversed.find((name) => !named.includes(name));
  if (stray)
    throw new UsageError(`expected a column of --column or --against for --lower-is-better, but got "${stray}"`);
  const ofColumn = (name: string): Judged => {
    const lowerIsBetter = isNfiq1(name) || reversed.includes(columnName(name));
    return { name, lowerIsBetter, values: sets.map((set) => columnQualities(set, name, lowerIsBetter)) };
  };
  const ofModel = async (name: string): Promise<Candidate> => ({
    file: (await readModel(name)).file,
    shipped: MODEL_NAMES.includes(name),
  });
  const isColumn = (name: string): boolean =>
    sets[0].labels?.columns.includes(columnName(name)) || !(MODEL_NAMES.includes(name) || existsSync(name));
  return Promise.all([
    column === undefined ? ofModel(model) : ofColumn(column),
    ...against.map((name) => (isColumn(name) ? ofColumn(name) : ofModel(name))),
  ]);
}

/** The plans' sets with their pairs, and each source's values on them. */
export async function measure(
  plans: Plan[],
  sources: Source[],
  { heldOut, ...options }: MatchOptions & { heldOut: boolean },
): Promise<{ sets: StoredSet[]; qualities: Judged[] }> {
  const candidates = sources.filter((source) => 'file' in source);
  const tools = { models: candidates.map(({ file }) => file) };
  const models = [...candidates.keys()];
  const sets: StoredSet[] = [];
  const scores: number[][] = [];
  for (const plan of plans) {
    const template = needsTemplates(plan);
    const files = template || models.length > 0 ? imageFiles([plan.set]) : [];
    const findings = await examine(
      files.map((file) => ({ ...file, models, template })),
      tools,
      options,
    );
    for (const finding of findings) scores.push(finding.scores);
    // NBIS is given prints in a temporary folder, which a signal must not leave behind.
    const match = (): Promise<StoredSet> => carryOut(plan, findings, options);
    sets.push(await (template ? match() : whileHandlingSignals(match)));
  }
  const qualities: Judged[] = [];
  for (const source of sources) {
    if ('file' in source) {
      const values = bySet(
        sets,
        scores.map((row) => row[candidates.indexOf(source)]),
      );
      qualities.push(await modelQuality(source, sets, values, { heldOut, options }));
    } else qualities.push(source);
  }
  return { sets, qualities };
}
