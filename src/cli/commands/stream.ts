import { fstatSync } from 'node:fs';
import { type Assessment, createLiveCapture, type ScoredFrame } from '../../index.ts';
import { LANGUAGES, languageOf, loadHintText } from '../../languages/index.ts';
import { defineCommand } from '../command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { decodeOptions, IMAGE_OPTIONS } from '../io/image-files.ts';
import { standardOutput } from '../io/standard-output.ts';
import { warn } from '../io/terminal.ts';
import { choiceOption, numberOption } from '../options/arguments.ts';
import { POSITION_OPTIONS, positionOptions } from '../options/position-options.ts';
import { SCORER_OPTIONS, scorerOption } from '../options/scorer-options.ts';
import { framesOf } from './stream/frames.ts';

const ABOUT = `Live capture over a pipe, for a program in any language. It reads a scanner's bare frames from standard input,
and answers each at once with a line of JSON: its number, its assessment, the capture's state and the hint to show.
When the state is "captured", keep the frame whose number is in "best".`;

/** In ASCII, so that it reads the same in any code page that Windows gives the other end of the pipe. */
function jsonLine(value: object): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[^ -~]/g, escaped)}\n`;
}

export const run = defineCommand(
  {
    usage: 'stream --raw WxH --ppi N [options]',
    about: ABOUT,
    options: {
      raw: {
        ...IMAGE_OPTIONS.raw,
        help: 'The size of a frame, of 8 (the default), 16 or 4 bits, after N header bytes',
      },
      ppi: { ...IMAGE_OPTIONS.ppi, help: "The scanner's resolution" },
      fps: { type: 'string', value: 'N', help: 'Frames a second, for a recording (default: timed as they arrive)' },
      language: {
        type: 'string',
        value: 'TAG',
        default: 'en',
        help: `${LANGUAGES.join(', ')}; all but en are model-translated`,
      },
      ...POSITION_OPTIONS,
      ...SCORER_OPTIONS,
      'timeout-ms': { type: 'string', value: 'N', help: 'How long a finger may stay before the capture ends' },
      'settle-ms': { type: 'string', value: 'N', help: 'How long the score must have stopped rising' },
    },
    examples: [
      'scanner-frames | ridgescore stream --raw 256x360 --ppi 508',
      'slap-frames | ridgescore stream --raw 1600x1500 --ppi 500 --position 13',
      'ridgescore stream --raw 320x400 --ppi 500 --fps 10 < recording.raw',
    ],
  },
  async (values, positionals) => {
    if (positionals.length > 0) {
      throw new UsageError(`expected frames on standard input, but got the name "${positionals[0]}". See --help`);
    }
    const { raw, ppi } = decodeOptions(values);
    if (!raw) throw new UsageError('expected the size of a frame, such as --raw 256x360. See --help');
    const fps = numberOption('fps', values.fps, { min: 0.1 });
    const words = await loadHintText(
      choiceOption('language', languageOf(values.language) ?? values.language, LANGUAGES),
    );
    const capture = createLiveCapture(await scorerOption(values), {
      ...positionOptions(values),
      timeoutMs: numberOption('timeout-ms', values['timeout-ms'], { min: 0 }),
      settleMs: numberOption('settle-ms', values['settle-ms'], { min: 0 }),
    });
    if (!fps && fstatSync(0).isFile()) warn("a file's frames all arrive at once: give --fps to time them as recorded");

    const output = standardOutput();
    /** The number of each frame that has been the best. A frame is that at once or never. */
    const numbers = new WeakMap<ScoredFrame, number>();
    const numbered = (best: ScoredFrame, frame: number): Assessment & { frame: number } => {
      if (!numbers.has(best)) numbers.set(best, frame);
      return { frame: numbers.get(best) as number, ...best.assessment };
    };
    let frame = 0;
    for await (const image of framesOf(process.stdin, raw, ppi)) {
      const { state, hint, assessment, best } = capture.push(image, fps && (1000 * frame) / fps);
      const text = hint && words.text[hint];
      await output.write(jsonLine({ frame, state, hint, text, ...assessment, best: best && numbered(best, frame) }));
      if (output.closed) break;
      frame++;
    }
    return EXIT.ok;
  },
);
