import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { qualityBlock } from '../../assess/quality-block.ts';
import { createScorer, type Scorer } from '../../assess/scorer.ts';
import type { DecodeOptions } from '../../decode/index.ts';
import { encodeIso, encodePng, encodeWsq, type RecordImage } from '../../encode/index.ts';
import { RidgescoreError } from '../../error.ts';
import { STDIN } from '../../files/inputs.ts';
import { fingersAt, type Positioned } from '../../image/positions.ts';
import { type Command, defineCommand } from '../command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { formatByName } from '../io/file-formats.ts';
import { decodeOptions, IMAGE_OPTIONS, readImages } from '../io/image-files.ts';
import { openOutput } from '../io/output.ts';
import { warn } from '../io/terminal.ts';
import { choiceOption } from '../options/arguments.ts';
import { positionList } from '../options/position-options.ts';
import { RECORD_OPTIONS, recordOptions } from '../options/record-options.ts';

const FORMATS = ['wsq', 'png', 'iso'] as const;
type Format = (typeof FORMATS)[number];

/** The format that was asked for, or else that of the output's name. */
function formatOf({ format, output = '' }: { format?: string; output?: string }): Format {
  if (format !== undefined) return choiceOption('format', format, FORMATS);
  const named = formatByName(output, FORMATS);
  if (named) return named;
  throw new UsageError('expected -o FILE that ends in .wsq, .png or .iso, or else --format. See --help');
}

/** Every image of a file. One that cannot be read stops the command, since the output would silently lack it. */
async function imagesOf(file: string, options: DecodeOptions): Promise<RecordImage[]> {
  const images = [];
  for await (const read of readImages({ file, found: false }, options)) {
    const name = read.index === undefined ? file : `${file} #${read.index}`;
    if ('error' in read) throw new RidgescoreError('unreadable', `${name}: ${read.error}`);
    images.push(read.image);
  }
  return images;
}

/** Each finger of an image. They get positions only where the image's own tells them beyond doubt. */
function fingersOf(scorer: Scorer, image: RecordImage & Positioned, file: string): RecordImage[] {
  // A ten-print card holds single fingers beside its slaps, and a rolled one may look like several.
  if (fingersAt(image.position).length === 1) return [image];
  const fingers = scorer.split(image);
  if (fingers.length === 0)
    throw new RidgescoreError('unreadable', `${file}: expected a finger to cut out, but found none`);
  const asked = fingersAt(image.position).filter((finger) => !image.absent?.includes(finger));
  const known = asked.length === fingers.length && !scorer.assess(image).hints.includes('wrong-hand');
  if (!known && image.position) {
    warn(
      `${file}: the ${fingers.length} fingers found do not fit position ${image.position}, so their positions are left unknown`,
    );
  }
  return fingers.map((finger) => ({
    ...finger,
    capturedAt: image.capturedAt,
    position: known ? (finger.finger ?? image.position) : 0,
  }));
}

/** A record must state a resolution, so it gets the one that the scorer found. A slap has no one score. */
function assessed(scorer: Scorer, image: RecordImage, ids: { vendor: number; algorithm: number }): RecordImage {
  const { score, hints, fingers, ppi, ppiSource } = scorer.assess(image);
  const qualityBlocks = fingers || hints.includes('multiple-fingers') ? [] : [qualityBlock(score, ids)];
  return { ...image, ppi, ppiSource, qualityBlocks };
}

/** Readers of records refuse an unknown time, so without `stated` a file's last change stands in for its capture. */
function captureTime(stated: string | undefined, file: string): Date | undefined {
  if (stated === undefined) return file === STDIN ? new Date() : statSync(file).mtime;
  if (stated === 'unknown') return undefined;
  const [day] = /^\d{4}-\d\d-\d\d/.exec(stated) ?? [];
  // Date takes 31 February for a day in March.
  if (day && !Number.isNaN(Date.parse(stated)) && new Date(day).toJSON()?.startsWith(day)) return new Date(stated);
  throw new UsageError(`expected --captured-at to be like 2025-03-31T14:05:00Z, or unknown, but got ${stated}`);
}

/** `out.wsq` for one file, and `out.0.wsq`, `out.1.wsq` and so on for several. */
function namesOf(output: string | undefined, count: number): (string | undefined)[] {
  if (count === 1) return [output];
  if (output === undefined || output === '-') throw new UsageError(`expected -o FILE, since there are ${count} images`);
  const ending = extname(output);
  return Array.from({ length: count }, (_, i) => `${output.slice(0, output.length - ending.length)}.${i}${ending}`);
}

export const run: Command = defineCommand(
  {
    usage: 'convert <file|->... -o FILE [options]',
    about: `Writes images as WSQ, as PNG, or as one ISO/IEC 19794-4:2011 record with each one's position, resolution and score.
Several images as WSQ or PNG are numbered: out.wsq gives out.0.wsq, out.1.wsq. Nothing is written over an image.`,
    options: {
      output: { type: 'string', short: 'o', value: 'FILE', help: 'The file to write. Without it, standard output' },
      format: { type: 'string', value: 'wsq|png|iso', help: "The output's format, if its name does not tell" },
      split: { type: 'boolean', help: 'Write each finger of a slap as an image of its own' },
      position: { type: 'string', value: 'N[,N...]', help: 'The finger or slap in each file, whatever the files say' },
      'captured-at': {
        type: 'string',
        value: 'TIME|unknown',
        help: "A record's time. The default is each file's last change",
      },
      ...RECORD_OPTIONS,
      ...IMAGE_OPTIONS,
    },
    examples: [
      'ridgescore convert finger.png -o finger.wsq',
      'ridgescore convert right.png left.png --position 13,14 --split -o fingers.iso',
    ],
  },
  async (values, paths) => {
    if (paths.length === 0) throw new UsageError('expected a file, or - for standard input. See --help');
    const format = formatOf(values);
    const reading = decodeOptions(values);
    const { encoding: options, ids } = recordOptions(values);
    const positions = positionList(values.position);
    if (positions && positions.length !== paths.length) {
      throw new UsageError(`expected a --position for each of ${paths.length} files, but got ${positions.length}`);
    }
    const spec = { format, asked: values.format !== undefined, inputs: paths };
    if (openOutput(values.output, spec).isTerminal) {
      throw new UsageError('expected -o FILE, since a terminal cannot show an image');
    }

    const scorer = await createScorer();
    const images: RecordImage[] = [];
    for (const [index, file] of paths.entries()) {
      const held = await imagesOf(file, reading);
      if (positions && held.length > 1)
        throw new UsageError(`expected one image for --position, but ${file} holds ${held.length}`);
      const capturedAt = captureTime(values['captured-at'], file);
      for (const read of held) {
        const image = { ...read, capturedAt, position: positions?.[index] ?? read.position };
        images.push(...(values.split ? fingersOf(scorer, image, file) : [image]));
      }
    }
    const files = await Promise.all(
      format === 'iso'
        ? [
            encodeIso(
              images.map((image) => assessed(scorer, image, ids)),
              options,
            ),
          ]
        : images.map((image) => (format === 'wsq' ? encodeWsq(image, options) : encodePng(image))),
    );
    // Every name is checked against the inputs before the first file is written.
    const names = namesOf(values.output, files.length);
    const outputs = names.map((name) => openOutput(name, spec));
    for (const [index, output] of outputs.entries()) {
      await output.write(files[index]);
      output.commit();
    }
    if (names.length > 1) process.stdout.write(`${names.join('\n')}\n`);
    return EXIT.ok;
  },
);
