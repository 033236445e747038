import { extname } from 'node:path';
import { writePng } from '../../encode/png.ts';
import { RidgescoreError } from '../../error.ts';
import { readBytes } from '../../files/file-bytes.ts';
import type { GreyImage } from '../../image/image.ts';
import { WORKING_PPI } from '../../image/resolution.ts';
import { MAX_CLOUD_BYTES, unwrap } from '../../unwrap/index.ts';
import { type Command, defineCommand } from '../command.ts';
import { causeOf, EXIT, UsageError } from '../exit.ts';
import { openOutput } from '../io/output.ts';
import { markedPng } from '../io/own-mark.ts';
import { choiceOption, numberOption } from '../options/arguments.ts';

const ENCODERS = {
  png: (image: GreyImage) => markedPng(writePng(image, WORKING_PPI)),
  pgm: ({ data, width, height }: GreyImage) => Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data]),
};

/** The format that was asked for, or else that of the output's name. */
function formatOf({ format, output = '' }: { format?: string; output?: string }): keyof typeof ENCODERS {
  if (format !== undefined) return choiceOption('format', format, ['png', 'pgm']);
  const ending = extname(output).slice(1).toLowerCase() || 'png';
  if (ending === 'png' || ending === 'pgm') return ending;
  throw new UsageError(`expected an output that ends in .png or .pgm, but got ${output}`);
}

export const run: Command = defineCommand(
  {
    usage: 'unwrap <cloud|-> -o FILE [options]',
    about: `Unrolls a 3D scan of one finger into a 500 ppi image that can be scored and matched as a contact print is.
The cloud is PLY (ASCII or binary) or XYZ text, in millimetres and any pose, with a colour or intensity for each point.`,
    options: {
      output: { type: 'string', short: 'o', value: 'FILE', help: 'The image to write. Without it, standard output' },
      format: { type: 'string', value: 'png|pgm', help: "The image's format, if its name does not tell" },
      scale: { type: 'string', value: 'N', default: '1', help: "Millimetres in the cloud's unit: 1000 for metres" },
      'no-enhance': { type: 'boolean', help: 'Keep the texture as it is, with no Gabor filtering' },
      mirror: { type: 'boolean', help: "Swap left and right: for left-handed coordinates, or a camera's view" },
    },
    examples: [
      'ridgescore unwrap finger.ply -o finger.png',
      'ridgescore unwrap finger.xyz | ridgescore - --model labati2012',
    ],
  },
  async (values, paths) => {
    if (paths.length !== 1) throw new UsageError(`expected one cloud, but got ${paths.length}. See --help`);
    const [path] = paths;
    const scale = numberOption('scale', values.scale, { min: 1e-6, max: 1e6 });
    const format = formatOf(values);
    const output = openOutput(values.output, { format, asked: values.format !== undefined, inputs: paths });
    if (output.isTerminal) throw new UsageError('expected -o FILE, since a terminal cannot show an image');
    const image = await readBytes(path, MAX_CLOUD_BYTES)
      .then((bytes) => unwrap(bytes, { scale, enhance: !values['no-enhance'], mirror: values.mirror }))
      .catch((cause) => {
        throw new RidgescoreError('unreadable', `${path}: ${causeOf(cause)}`, { cause });
      });
    await output.write(ENCODERS[format](image));
    output.commit();
    return EXIT.ok;
  },
);
