import type { IsoOptions } from '../../encode/index.ts';
import { BIT_RATES, DEFAULT_BIT_RATE } from '../../encode/wsq/index.ts';
import type { Options, Values } from '../command.ts';
import { choiceOption, numberOption } from './arguments.ts';

const ID_RANGE = { min: 0, max: 0xffff, integer: true };

export const RECORD_OPTIONS = {
  'bit-rate': { type: 'string', value: 'N', default: String(DEFAULT_BIT_RATE), help: "WSQ's bits a pixel" },
  compression: { type: 'string', value: 'wsq|png|none', default: 'wsq', help: 'How a record stores its images' },
  vendor: { type: 'string', value: 'N', default: '0', help: "Your vendor number, for a record's quality blocks" },
  algorithm: { type: 'string', value: 'N', default: '0', help: 'Your number for the score' },
} as const satisfies Options;

/** What `RECORD_OPTIONS` ask of the encoder, and of the quality blocks. */
export function recordOptions(values: Values<typeof RECORD_OPTIONS>): {
  encoding: IsoOptions;
  ids: { vendor: number; algorithm: number };
} {
  return {
    encoding: {
      bitRate: numberOption('bit-rate', values['bit-rate'], BIT_RATES),
      compression: choiceOption('compression', values.compression, ['wsq', 'png', 'none']),
    },
    ids: {
      vendor: numberOption('vendor', values.vendor, ID_RANGE),
      algorithm: numberOption('algorithm', values.algorithm, ID_RANGE),
    },
  };
}
