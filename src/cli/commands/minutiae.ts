import { statSync } from 'node:fs';
import { sep } from 'node:path';
import { createScorer, type Scorer } from '../../assess/scorer.ts';
import type { DecodeOptions } from '../../decode/index.ts';
import { createProgress } from '../../display/progress.ts';
import { toXyt } from '../../features/xyt.ts';
import { type Input, STDIN } from '../../files/inputs.ts';
import type { Image } from '../../image/image.ts';
import { batchStatus } from '../batch/batch.ts';
import { type Command, defineCommand } from '../command.ts';
import { causeOf, EXIT, UsageError } from '../exit.ts';
import { checkName } from '../io/file-formats.ts';
import { decodeOptions, IMAGE_OPTIONS, readImages } from '../io/image-files.ts';
import { openOutput } from '../io/output.ts';
import { exitOnSignals, noticeSignals } from '../io/signals.ts';
import { warn } from '../io/terminal.ts';
import { namedInputs, openXytFolder, XYT_NAME, type XytWriter } from '../io/xyt-folder.ts';

/** The text of one image's .xyt file, or why there is none. */
type Template = string | Error;

function isFolder(path: string): boolean {
  return path !== STDIN && statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

function templateOf(scorer: Scorer, image: Image): string {
  // The ridges may overrule the file's resolution.
  return toXyt(scorer.minutiae(image), { height: image.height, ppi: scorer.assess(image).ppi });
}

async function templatesOf(scorer: Scorer, input: Input, options: DecodeOptions): Promise<Template[]> {
  const templates: Template[] = [];
  for await (const read of readImages(input, options)) {
    try {
      templates.push('error' in read ? new Error(read.error) : templateOf(scorer, read.image));
    } catch (error) {
      templates.push(error as Error);
    }
  }
  return templates;
}

/** The folder that the call asks for, or nothing if it asks for one file. */
function outputFolder(paths: string[], output: string | undefined): string | undefined {
  const several = paths.length > 1 || isFolder(paths[0]);
  if (output === undefined || output === '-' || (XYT_NAME.test(output) && !isFolder(output))) {
    if (several) throw new UsageError('expected -o FOLDER for several files, since an .xyt file holds one image');
    return undefined;
  }
  if (!isFolder(output)) checkName(output, 'xyt', several);
  return several || isFolder(output) || output.endsWith('/') || output.endsWith(sep) ? output : undefined;
}

function openXytFile(path: string | undefined, inputs: string[]): XytWriter {
  const output = openOutput(path, { format: 'xyt', inputs });
  return async (_, text) => {
    await output.write(text);
    output.commit();
  };
}

export const run: Command = defineCommand(
  {
    usage: 'minutiae <file|folder|->... [options]',
    about: `Writes the ridge endings and bifurcations of each image as an .xyt file, which NIST's bozorth3 can match.
In a folder, each file is named after its image: a/1.png gives a/1.xyt, and a record gives card.0.xyt, card.1.xyt.`,
    options: {
      output: {
        type: 'string',
        short: 'o',
        value: 'FILE|FOLDER',
        help: 'Write there instead of standard output. Several images need a folder',
      },
      ...IMAGE_OPTIONS,
    },
    examples: ['ridgescore minutiae finger.png -o finger.xyt', 'ridgescore minutiae captures/ -o templates/'],
  },
  async (values, paths) => {
    if (paths.length === 0) throw new UsageError('expected a file, a folder, or - for standard input. See --help');
    const options = decodeOptions(values);
    exitOnSignals();
    const folder = outputFolder(paths, values.output);
    const inputs = namedInputs(paths);
    const write = folder === undefined ? openXytFile(values.output, paths) : openXytFolder(folder, inputs);
    const scorer = await createScorer();
    const progress = createProgress('files', inputs.length);
    let [written, failed] = [0, 0];
    for (const input of inputs) {
      const templates = await templatesOf(scorer, input, options);
      const several = templates.length > 1;
      if (several && folder === undefined) {
        throw new UsageError(`expected -o FOLDER/, since ${input.file} holds ${templates.length} images`);
      }
      for (const [index, template] of templates.entries()) {
        const name = several ? `${input.file} #${index}` : input.file;
        try {
          if (template instanceof Error) throw template;
          await write(several ? `${input.stem}.${index}` : input.stem, template, name);
          if (template === '') warn(`${name}: found no minutiae`);
          written++;
        } catch (error) {
          warn(`${name}: ${causeOf(error)}`);
          failed++;
        }
      }
      progress.advance();
      await noticeSignals();
    }
    progress.finish();
    if (failed === 0) return batchStatus(written, 0);
    if (written + failed > 1) warn(`${failed} of ${written + failed} gave no .xyt file`);
    return EXIT.unreadable;
  },
);
