import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import * as fc from 'fast-check';
import { expect, inject, it } from 'vitest';
import { framesOf } from '../../src/cli/commands/stream/frames.ts';
import { decode } from '../../src/decode/index.ts';
import { createLiveCapture, createScorer, HINT_TEXT } from '../../src/index.ts';
import { ridgescore, scratchFolder, startRidgescore } from '../support/cli.ts';
import { describeWith } from './needing.ts';

const sample = async (name) => (await decode(readFileSync(`samples/${name}.png`)))[0].data;
const [partial, good] = [await sample('partial'), await sample('good')];
const empty = new Uint8Array(good.length).fill(255);
/** Two touches. The good frames are 4 to 9, and 14, after which the finger lifts. */
const frames = [
  empty,
  ...Array(3).fill(partial),
  ...Array(6).fill(good),
  ...Array(4).fill(empty),
  good,
  empty,
  empty,
  empty,
];
const STREAM = ['stream', '--raw', '320x400', '--ppi', '500'];

const linesOf = ({ stdout }) =>
  stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

it('answers each frame as live capture does, and names the frame to keep', async () => {
  const run = ridgescore([...STREAM, '--fps', '10'], { input: Buffer.concat(frames) });
  const capture = createLiveCapture(await createScorer());
  const expected = frames.map((data, frame) => {
    const { state, hint, assessment } = capture.push({ data, width: 320, height: 400, ppi: 500 }, 100 * frame);
    return { frame, state, hint, text: HINT_TEXT[hint], ...assessment };
  });
  const lines = linesOf(run);
  expect([run.status, run.stderr, lines.map(({ best, ...line }) => line)]).toEqual([0, '', expected]);
  expect(lines.filter(({ state }) => state === 'captured').map(({ best }) => best)).toMatchObject([
    { frame: 4, score: expected[4].score, accept: true },
    { frame: 14, accept: true },
  ]);
});

it('answers a frame before the next is sent, and times live frames by the clock', async () => {
  const child = startRidgescore([...STREAM, '--settle-ms', '50']);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const states = [];
  for (const frame of [good, good]) {
    child.stdin.write(frame);
    states.push(JSON.parse((await answers.next()).value).state);
    await new Promise((resolve) => setTimeout(resolve, 60));
  }
  child.stdin.end();
  expect([states, (await once(child, 'exit'))[0]]).toEqual([['capturing', 'captured'], 0]);
});

it('gives the same frames wherever the pipe cuts them, with or without a header', async () => {
  const property = fc.property(fc.nat(5), fc.integer({ min: 1, max: 100 }), async (offset, cut) => {
    // A frame may start as a BMP file does.
    const pixels = [1, 2, 3].map((grey) => Buffer.alloc(24, `BM${grey}`));
    const bytes = Buffer.concat(pixels.flatMap((frame) => [Buffer.alloc(offset), frame]));
    const chunks = Array.from({ length: Math.ceil(bytes.length / cut) }, (_, i) =>
      bytes.subarray(i * cut, (i + 1) * cut),
    );
    const read = [];
    for await (const { data } of framesOf(chunks, { width: 6, height: 4, offset }, 500)) read.push(Buffer.from(data));
    expect(read).toEqual(pixels);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

it('answers the whole frames of an input that ends inside one, and fails', () => {
  const run = ridgescore(STREAM, { input: Buffer.concat([good, good.subarray(0, 7)]) });
  expect([run.status, linesOf(run).length, run.stderr]).toEqual([
    1,
    1,
    expect.stringContaining('ends 7 bytes into one'),
  ]);
});

it('asks for --fps when the frames come from a file', () => {
  const path = join(scratchFolder(), 'frames.raw');
  writeFileSync(path, good);
  expect(ridgescore(STREAM, { stdio: [openSync(path), 'pipe', 'pipe'] }).stderr).toContain('--fps');
});

it('ends when its reader has gone', async () => {
  const child = startRidgescore(STREAM);
  child.stdout.destroy();
  child.stdin.on('error', () => {}).write(good);
  expect((await once(child, 'exit'))[0]).toBe(0);
});

it.each([
  [['stream'], '--raw'],
  [[...STREAM, '--fps', '0'], '--fps'],
  [[...STREAM, 'frames.raw'], 'standard input'],
])('refuses %j', (args, message) => {
  expect(ridgescore(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

describeWith(['python3'], 'examples/kiosk/capture.py', () => {
  function capture(recording) {
    const [input, kept] = ['frames.raw', 'kept.raw'].map((name) => join(scratchFolder(), name));
    writeFileSync(input, Buffer.concat(recording));
    const args = ['examples/kiosk/capture.py', input, kept, process.execPath, inject('command')];
    return { ...spawnSync('python3', args, { encoding: 'utf8' }), kept };
  }

  it('shows the hints and keeps the best frame', () => {
    const { status, stdout, kept } = capture(frames);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Place your finger.*\nKept frame 4,/s)]);
    expect(readFileSync(kept).equals(good)).toBe(true);
  });

  it('keeps nothing of a finger that gave no good frame', () => {
    expect(capture([partial, partial])).toMatchObject({ status: 1, stderr: 'No frame was good enough.\n' });
  });
});
