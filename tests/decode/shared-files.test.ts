import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { createScorer } from '../../src/index.ts';
import { differences } from '../support/differences.ts';
import { describeShared, SHARED } from '../support/shared.ts';

const read = (...path) => readFileSync(join(SHARED, 'formats', ...path));
const rowsOf = (...path) => parse(read(...path), { columns: true });

describeShared('files as scanners and agencies save them', () => {
  const rows = rowsOf('expected.csv');

  it.each([...new Set(rows.map(({ file }) => file))])('%s has the stated images', async (file) => {
    const found = (await decode(read(file))).map(({ width, height, ppi, position, encoding, error }, index) => {
      if (error) throw error;
      return [file, index, width, height, ppi, position, encoding].join();
    });
    expect(found).toEqual(rows.filter((row) => row.file === file).map((row) => Object.values(row).join()));
  });

  it.each([
    ['wsq', '.wsq', 0.001],
    ['jpeg2000', '.jp2', 0.01],
  ])("each file in %s is within 1 of the reference decoder's output", async (folder, ending, share) => {
    const files = readdirSync(join(SHARED, 'formats', folder)).filter((file) => file.endsWith(ending));
    expect(files).not.toEqual([]);
    for (const file of files) {
      const [image] = await decode(read(folder, file));
      const [reference] = await decode(read(folder, file.replace(ending, '.decoded.png')));
      const { greatest, unequalShare } = differences(image, reference);
      expect(greatest, file).toBeLessThanOrEqual(1);
      expect(unequalShare, file).toBeLessThanOrEqual(share);
    }
  });

  it('says that a transaction has no Type-4 or Type-14 record', async () => {
    await expect(decode(read('ansi-nist-itl/type-3.an2'))).rejects.toThrow(/Type-4 or Type-14.*Type-3/);
  });
});

describeShared('one print saved in many ways', () => {
  const POINTS = { same: 0, close: 5, near: 10 };
  const CAUSES = { 'empty.png': /empty/, 'template.iso': /minutiae template/, 'too-large.png': /30000x30000/ };

  it.each(rowsOf('variants/expected.csv'))('$file: $expect', async ({ file, expect: expected, options }) => {
    const [width, height, bits] = options.match(/\d+/g)?.map(Number) ?? [];
    const decoding = decode(read('variants', file), width ? { raw: { width, height, bits } } : {});
    if (expected === 'error') return expect(decoding).rejects.toThrow(CAUSES[file] ?? /is truncated/);

    const [image] = await decoding;
    const [reference] = await decode(read('variants/reference.png'));
    const scorer = await createScorer();
    const { score } = scorer.assess(reference);
    expect(score).toBeGreaterThan(0);
    expect(Math.abs(scorer.assess(image).score - score)).toBeLessThanOrEqual(POINTS[expected]);
    if (expected === 'same') expect(differences(image, reference).greatest).toBe(0);
  });
});

describeShared('prints as SDKs and documents wrap them', () => {
  it.each([
    ['cbeff.xml', [2]],
    ['json-bmp.json', [undefined]],
    ['json-iso-in-base64url.txt', [2]],
    ['json-png-array.json', [undefined]],
    ['json-raw-in-base64url.txt', [undefined]],
    ['nbis-ihead.raw', [undefined]],
    ['passport-dg3.bin', [2, 7]],
    ['raw-with-header.bin', [undefined], { raw: { width: 320, height: 400, offset: 4 } }],
    ['sbi-capture.json', [2]],
    ['t14-rgb24-raw.an2', [2]],
  ])('%s gives its fingers', async (file, positions, options) => {
    const scorer = await createScorer();
    const images = await decode(read('wrapped', file), options);
    expect(images.map((image) => [image.position, image.width, image.height, scorer.assess(image).score > 0])).toEqual(
      positions.map((position) => [position, 320, 400, true]),
    );
  });
});
