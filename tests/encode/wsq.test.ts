import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encodeWsq } from '../../src/encode/index.ts';
import { huffmanCode } from '../../src/encode/wsq/huffman.ts';
import { isOnPath } from '../docs/installation.ts';
import { scratchFolder } from '../support/cli.ts';
import { decodeOne } from '../support/decoding.ts';
import { differences } from '../support/differences.ts';
import { fixture } from '../support/files.ts';
import { noiseImage } from '../support/images.ts';

const print = await decodeOne(fixture('print.wsq.png'));

function psnr(decoded, { data }) {
  const squares = data.reduce((sum, grey, i) => sum + (grey - decoded[i]) ** 2, 0);
  return 10 * Math.log10((255 ** 2 * data.length) / squares);
}

describe('encodeWsq', () => {
  it('gives a larger and truer file at each higher rate', async () => {
    let before = { size: 0, psnr: 0 };
    for (const bitRate of [0.1, 0.75, 2.25, 4]) {
      const file = await encodeWsq(print, { bitRate });
      const now = { size: file.length, psnr: psnr((await decodeOne(file)).data, print) };
      expect(now.size).toBeGreaterThan(before.size);
      expect(now.psnr).toBeGreaterThan(before.psnr);
      before = now;
    }
    expect(before.psnr).toBeGreaterThan(40);
  });

  it('keeps noise of any size at the highest rate', async () => {
    const side = fc.integer({ min: 81, max: 140 });
    const property = fc.property(side, side, fc.integer(), async (width, height, seed) => {
      const image = noiseImage(width, height, seed);
      const decoded = await decodeOne(await encodeWsq(image, { bitRate: 8 }));
      expect(decoded).toMatchObject({ width, height });
      // The finest quarter of the spectrum is never coded, which leaves noise at 16.8 dB.
      expect(psnr(decoded.data, image)).toBeGreaterThan(16);
    });
    await fc.assert(property, { numRuns: 20 });
  });

  it.each([0, 128, 255])('keeps a flat image of grey %i', async (grey) => {
    const flat = { width: 300, height: 300, data: new Uint8Array(90_000).fill(grey) };
    expect(differences(await decodeOne(await encodeWsq(flat)), flat).greatest).toBe(0);
  });

  it('states the resolution only where it is known', async () => {
    expect(await decodeOne(await encodeWsq({ ...print, ppi: 1000, ppiSource: 'caller' }))).toMatchObject({ ppi: 1000 });
    expect((await decodeOne(await encodeWsq(print))).ppi).toBeUndefined();
  });

  it('refuses a small image, a wrong rate and a file in place of pixels', async () => {
    await expect(encodeWsq(noiseImage(80, 200, 1))).rejects.toThrow(/at least 81 pixels/);
    for (const bitRate of [0, 15, Number.NaN, '0.75']) {
      await expect(encodeWsq(print, { bitRate })).rejects.toThrow(/bitRate from 0.1 to 8/);
    }
    await expect(encodeWsq(fixture('print.wsq'))).rejects.toThrow(/decode a file first/);
  });

  it('makes codes of 16 bits at most, none the start of another and none all ones', async () => {
    const count = fc.integer({ min: 0, max: 24 }).map((power) => 2 ** power);
    const property = fc.property(fc.array(count, { minLength: 1, maxLength: 254, size: 'max' }), (counts) => {
      const words = [...huffmanCode(Int32Array.from(counts)).codes]
        .map((entry) => (entry >> 8).toString(2).padStart(entry & 0xff, '0'))
        .sort();
      expect(words.filter((word) => word.length > 16 || !word.includes('0'))).toEqual([]);
      expect(words.filter((word, i) => words[i + 1]?.startsWith(word))).toEqual([]);
    });
    await fc.assert(property);
  });
});

describe.skipIf(!isOnPath('cwsq'))('beside NBIS, where it is on PATH', () => {
  function byDwsq(file) {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'a.wsq'), file);
    execFileSync('dwsq', ['raw', 'a.wsq', '-raw_out'], { cwd: folder });
    return readFileSync(join(folder, 'a.raw'));
  }

  it.each([0.75, 2.25])("is within 2% of cwsq's size and 0.1 dB of its error at %f bits", async (bitRate) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'a.raw'), print.data);
    execFileSync('cwsq', [String(bitRate), 'wsq', 'a.raw', '-raw_in', `${print.width},${print.height},8,500`], { cwd });
    const [ours, theirs] = [await encodeWsq(print, { bitRate }), readFileSync(join(cwd, 'a.wsq'))];
    expect(Math.abs(ours.length / theirs.length - 1)).toBeLessThan(0.02);
    expect(Math.abs(psnr(byDwsq(ours), print) - psnr(byDwsq(theirs), print))).toBeLessThan(0.1);
  });

  it('is read by dwsq as by decode, when it is least or flat too', async () => {
    const flat = { width: 90, height: 100, data: new Uint8Array(9000).fill(255) };
    for (const image of [noiseImage(81, 81, 1), noiseImage(82, 131, 2), flat]) {
      const file = await encodeWsq(image);
      expect(differences(await decodeOne(file), { ...image, data: byDwsq(file) }).greatest).toBeLessThanOrEqual(1);
    }
  });
});
