import { createScorer, type Scorer } from '../../assess/scorer.ts';
import { counted } from '../../display/figures.ts';
import { createProgress } from '../../display/progress.ts';
import type { Extractor } from '../../features/feature-set.ts';
import { walk } from '../../files/inputs.ts';
import { FEATURE_SET_NAMES, featureSet } from '../../models/catalogue.ts';
import { defineCommand, definitions } from '../command.ts';
import { causeOf, EXIT, UsageError } from '../exit.ts';
import { decodeOptions, type FileImage, IMAGE_OPTIONS, readImages } from '../io/image-files.ts';
import { openOutput } from '../io/output.ts';
import { exitOnSignals, noticeSignals } from '../io/signals.ts';
import { print } from '../io/standard-output.ts';
import { warn } from '../io/terminal.ts';
import { MODEL_OPTION, readModel } from '../options/model-option.ts';
import { extractorOption, PARAM_OPTION } from '../options/settings.ts';
import type { Row } from '../render/row-formats.ts';
import { openRows, ROW_OPTIONS, rowFormat } from '../render/rows.ts';

function listing(): string {
  const described = FEATURE_SET_NAMES.map((name): [string, string] => {
    const { names, parameters } = featureSet(name);
    const defaults = Object.entries(parameters).map(([key, value]) => `${key}=${value}`);
    return [name, [counted(names.length, 'feature'), ...defaults].join('  ')];
  });
  return `Feature sets, with the defaults of their parameters:\n${definitions(described)}\n`;
}

function featureRow(scorer: Scorer, extractor: Extractor, { file, index, image }: FileImage): Row {
  const row: Row = { file, index };
  try {
    for (const [i, value] of scorer.features(image, extractor).entries()) row[extractor.names[i]] = value;
  } catch (error) {
    row.error = causeOf(error);
  }
  return row;
}

export const run = defineCommand(
  {
    usage: 'features <file|folder|->... [options]',
    about: 'Prints a feature set for each image: the very numbers that a model of that set is given.',
    options: {
      set: { type: 'string', value: 'NAME', help: "The feature set (default: ridge, the default model's)" },
      param: PARAM_OPTION,
      model: { ...MODEL_OPTION, help: "Take the set and its parameters from this model's name or file" },
      list: { type: 'boolean', help: 'List the feature sets and their parameters' },
      ...ROW_OPTIONS,
      format: { ...ROW_OPTIONS.format, help: "csv, jsonl or table (default: by -o's extension, or csv)" },
      ...IMAGE_OPTIONS,
    },
    examples: [
      'ridgescore features captures/ -o features.csv',
      'ridgescore features captures/ --set xie2010 --param crop=256 --format jsonl',
    ],
  },
  async (values, paths) => {
    if (values.list) {
      await print(listing());
      return EXIT.ok;
    }
    if (paths.length === 0) throw new UsageError('expected a file, a folder, or - for standard input. See --help');
    const { model, set, param } = values;
    if (model !== undefined && (set ?? param)) throw new UsageError('expected either --model, or --set and --param');
    const extractor = model === undefined ? extractorOption(set ?? 'ridge', param) : (await readModel(model)).extractor;
    const format = rowFormat(values, 'csv');
    const options = decodeOptions(values);
    exitOnSignals();
    const output = openOutput(values.output, { format, asked: values.format !== undefined, inputs: [...paths, model] });
    const writer = await openRows(output, format, ['file', 'index', ...extractor.names, 'error']);
    const scorer = await createScorer();
    const progress = createProgress('files');
    let [count, failed] = [0, 0];
    for (const input of walk(paths)) {
      for await (const read of readImages(input, options)) {
        output.protect(read.file);
        const row: Row = 'error' in read ? { ...read } : featureRow(scorer, extractor, read);
        count++;
        if (row.error) failed++;
        await writer.write(row);
      }
      progress.advance();
      await noticeSignals();
      if (output.closed) break;
    }
    progress.finish();
    await writer.end();
    if (count === 0) warn('found no images');
    if (failed > 0) warn(`${failed} of ${count} could not be read`);
    return failed > 0 || count === 0 ? EXIT.unreadable : EXIT.ok;
  },
);
