import { existsSync, readFileSync } from 'node:fs';
import type { Model } from '../../models/model.ts';
import type { Option } from '../command.ts';
import { causeOf, UsageError } from '../exit.ts';

export const MODEL_OPTION = {
  type: 'string',
  value: 'NAME|FILE',
  help: 'default, nfiq2-estimate, xie2010, xie2010-optical, -capacitive, -thermal, labati2012, or a model file',
} as const satisfies Option;

/** The shipped model called `nameOrFile`, or else the model in that file. */
export async function readModel(nameOrFile: string): Promise<Model> {
  const { loadModel, MODEL_NAMES } = await import('../../models/catalogue.ts');
  if (MODEL_NAMES.includes(nameOrFile)) return loadModel(nameOrFile);
  if (!existsSync(nameOrFile)) {
    throw new UsageError(`expected a model file or one of ${MODEL_NAMES.join(', ')}, but got "${nameOrFile}"`);
  }
  try {
    return loadModel(Object(JSON.parse(new TextDecoder().decode(readFileSync(nameOrFile)))));
  } catch (error) {
    throw new UsageError(`${nameOrFile} is not a usable model file: ${causeOf(error)}`);
  }
}
