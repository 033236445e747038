import { qualityBlock } from '../../assess/quality-block.ts';
import { createScorer } from '../../assess/scorer.ts';
import type { DecodeOptions } from '../../decode/index.ts';
import { encodeIso, type RecordImage } from '../../encode/index.ts';
import { enrolPerson, positionOfFile } from '../../enrol/person.ts';
import { RidgescoreError } from '../../error.ts';
import { type Input, walk } from '../../files/inputs.ts';
import { fingersAt } from '../../image/positions.ts';
import { type Command, defineCommand } from '../command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { decodeOptions, type FileImage, IMAGE_OPTIONS, readImages } from '../io/image-files.ts';
import { openOutput } from '../io/output.ts';
import { print } from '../io/standard-output.ts';
import { warn } from '../io/terminal.ts';
import { choiceOption, numberOption } from '../options/arguments.ts';
import { MODEL_OPTION, readModel } from '../options/model-option.ts';
import { POSITION_OPTIONS, positionList, positionOptions } from '../options/position-options.ts';
import { RECORD_OPTIONS, recordOptions } from '../options/record-options.ts';
import { enrolmentJson, enrolmentTable } from '../render/enrolment.ts';

/** Ten attempts at each of a card's 14 positions. More is an archive, and no one person's. */
const MAX_IMAGES = 140;

/** Every image, with its position. One that cannot be read stops the command, since it may be a finger's best. */
async function readCaptures(
  inputs: Iterable<Input>,
  options: DecodeOptions,
  positions?: number[],
): Promise<FileImage[]> {
  const files: FileImage[][] = [];
  let count = 0;
  for (const input of inputs) {
    const images: FileImage[] = [];
    for await (const read of readImages(input, options)) {
      if ('error' in read)
        throw new RidgescoreError('unreadable', `${read.file}${read.index ? ` #${read.index}` : ''}: ${read.error}`);
      if (++count > MAX_IMAGES)
        throw new UsageError(`expected one person's captures, but got more than ${MAX_IMAGES} images`);
      images.push(read);
    }
    if (images.length > 0) files.push(images);
  }
  if (files.length === 0) throw new RidgescoreError('unreadable', 'found no images');
  return files.flatMap((images, i) => {
    const position = positionOfFile(positions, i, files.length);
    const [{ file, image }] = images;
    if (!(position ?? image.position))
      throw new UsageError(`expected --position, since ${file} does not say which fingers it shows`);
    if (position && images.length > 1)
      throw new UsageError(`expected one image for --position, but ${file} holds ${images.length}`);
    return position ? { ...images[0], image: { ...image, position } } : images;
  });
}

/** A record's palms are passed over, but a position that was typed is meant to be enrolled. */
function fingerPositions(text: string | undefined): number[] | undefined {
  const positions = positionList(text);
  const other = positions?.find((position) => position > 0 && fingersAt(position).length === 0);
  if (other) throw new UsageError(`expected a position of fingers or a slap, but got ${other}`);
  return positions;
}

export const run: Command = defineCommand(
  {
    usage: 'enrol <file|folder|->... [options]',
    about: `Takes one person's captures, in the order in which they were made, and keeps the best of each finger.
It names the fingers that are missing, poor, given twice or swapped. With -o it writes the kept ones as one ISO record.

Exit status: 0; 1 if a file could not be read; 2 for a wrong call; 3 with --check if the enrolment is not complete.`,
    options: {
      position: {
        type: 'string',
        value: 'N[,N...]',
        help: 'The finger or slap in each file, or in all, whatever the files say',
      },
      absent: POSITION_OPTIONS.absent,
      expect: {
        type: 'string',
        value: 'N[,N...]',
        help: 'The positions that must be there (default: all ten fingers)',
      },
      attempts: { type: 'string', value: 'N', default: '3', help: 'After so many, a poor finger is kept as it is' },
      format: { type: 'string', value: 'table|json', default: 'table', help: 'What is printed' },
      output: { type: 'string', short: 'o', value: 'FILE', help: 'Write the kept fingers to FILE, as ISO/IEC 19794-4' },
      ...RECORD_OPTIONS,
      check: { type: 'boolean', help: 'End with status 3 if the enrolment is not complete' },
      model: MODEL_OPTION,
      'min-score': { type: 'string', value: 'N', help: "The lowest score to accept (default: the model's own)" },
      ...IMAGE_OPTIONS,
    },
    examples: [
      'ridgescore enrol card.eft',
      'ridgescore enrol right.png right-again.png left.png thumbs.png --position 13,13,14,15 -o person.iso',
      'ridgescore enrol index-*.wsq --position 2 --expect 2 --format json',
    ],
  },
  async (values, paths) => {
    if (paths.length === 0) throw new UsageError('expected a file, a folder, or - for standard input. See --help');
    if (values.output === '-' || values.output === '/dev/stdout')
      throw new UsageError('expected a file for -o, since the table is on standard output');
    const format = choiceOption('format', values.format, ['table', 'json']);
    const { ids, encoding } = recordOptions(values);
    const options = {
      expect: positionList(values.expect, 'expect'),
      absent: positionOptions({ absent: values.absent }).absent,
      attempts: numberOption('attempts', values.attempts, { min: 1, max: 10, integer: true }),
      scorer: await createScorer({
        minScore: numberOption('min-score', values['min-score'], { min: 0, max: 100 }),
        model: values.model === undefined ? undefined : await readModel(values.model),
      }),
    };
    const output =
      values.output === undefined
        ? undefined
        : openOutput(values.output, { format: 'iso', inputs: [...paths, values.model] });
    const captures = await readCaptures(walk(paths), decodeOptions(values), fingerPositions(values.position));
    for (const { file } of captures) output?.protect(file);

    const { report, kept } = await enrolPerson(captures, options);
    if (output && kept.length > 0) {
      const images = kept.map(({ image, finger, score }) => ({
        ...image,
        position: finger,
        qualityBlocks: [qualityBlock(score, ids)],
      }));
      await output.write(await encodeIso(images as RecordImage[], encoding));
      output.commit();
    }
    await print(format === 'json' ? enrolmentJson(report) : await enrolmentTable(report));
    if (output && kept.length === 0) {
      warn(`no finger could be kept, so ${values.output} was not written`);
      return EXIT.rejected;
    }
    return values.check && !report.complete ? EXIT.rejected : EXIT.ok;
  },
);
