import { DEFAULT_LIMITS, decodeEach } from '../../decode/index.ts';
import { RidgescoreError } from '../../error.ts';
import { readBytes } from '../../files/file-bytes.ts';
import { checkImage, type Image } from '../../image/image.ts';
import { MAX_CALIBRATION_BYTES, reconstruct, writePly } from '../../unwrap/index.ts';
import { type Command, defineCommand } from '../command.ts';
import { causeOf, EXIT, UsageError } from '../exit.ts';
import { openOutput } from '../io/output.ts';
import { OWN_MARK } from '../io/own-mark.ts';
import { numberOption } from '../options/arguments.ts';

function naming(path: string): (cause: unknown) => never {
  return (cause) => {
    throw new RidgescoreError('unreadable', `${path}: ${causeOf(cause)}`, { cause });
  };
}

async function readPicture(path: string): Promise<Image> {
  const { value } = await decodeEach(await readBytes(path, DEFAULT_LIMITS.maxBytes), { colour: true }).next();
  const picture: unknown = value;
  checkImage(picture);
  return picture;
}

export const run: Command = defineCommand(
  {
    usage: 'reconstruct LEFT RIGHT --calibration FILE -o OUT.ply [options]',
    about: `Makes a 3D finger from the colour pictures of two calibrated cameras, with blue and green squares projected on it.
The cloud is in millimetres in the left camera's frame, with dark ridges, ready for "ridgescore unwrap".`,
    options: {
      calibration: {
        type: 'string',
        multiple: true,
        value: 'FILE',
        help: "OpenCV's M1, D1, M2, D2, R and T, as YAML or JSON. Give it twice for two files",
      },
      output: { type: 'string', short: 'o', value: 'FILE', help: 'The PLY file to write. Without it, standard output' },
      scale: {
        type: 'string',
        value: 'N',
        default: '1',
        help: "Millimetres in the calibration's unit: 1000 for metres",
      },
    },
    examples: [
      'ridgescore reconstruct left.png right.png --calibration rig.yml -o finger.ply',
      'ridgescore reconstruct l.png r.png --calibration intrinsics.yml --calibration extrinsics.yml -o finger.ply',
    ],
  },
  async (values, paths) => {
    if (paths.length !== 2) {
      const advice = paths.length > 2 ? '; put --calibration before each of its files' : '';
      throw new UsageError(`expected a left and a right picture, but got ${paths.length}${advice}. See --help`);
    }
    if (!values.calibration) throw new UsageError('expected --calibration FILE. See --help');
    const scale = numberOption('scale', values.scale, { min: 1e-6, max: 1e6 });
    const output = openOutput(values.output, { format: 'ply', inputs: [...paths, ...values.calibration] });
    if (output.isTerminal) throw new UsageError('expected -o FILE, since a terminal cannot show a cloud');
    const calibration = await Promise.all(
      values.calibration.map((path) => readBytes(path, MAX_CALIBRATION_BYTES).catch(naming(path))),
    );
    const [left, right] = await Promise.all(paths.map((path) => readPicture(path).catch(naming(path))));
    await output.write(writePly(await reconstruct(left, right, calibration, { scale }), OWN_MARK));
    output.commit();
    return EXIT.ok;
  },
);
