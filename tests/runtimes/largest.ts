/** The uploads that cost the handler most memory within its default limits. */
import { createRequire } from 'node:module';
import { HANDLER_LIMITS } from '../../src/handler/index.ts';
import type { GreyImage } from '../../src/index.ts';
import { synthesizeSlap } from '../../synth/index.ts';
import { type Exchange, exchangesFor } from './load.ts';

const require = createRequire(import.meta.url);
const [WIDTH, HEIGHT] = [1600, 1560];

async function jpeg2000(samples: Uint8Array, height: number, componentCount: number): Promise<Uint8Array> {
  const library = await require('@cornerstonejs/codec-openjpeg/wasmjs')({ print: () => {} });
  const encoder = new library.J2KEncoder();
  encoder.getDecodedBuffer({ width: WIDTH, height, componentCount, bitsPerSample: 8, isSigned: false }).set(samples);
  encoder.encode();
  return encoder.getEncodedBuffer().slice();
}

/** Two slaps in opposite corners, so that there is no margin to trim. */
function fullPage(): GreyImage {
  const { data, width, height } = synthesizeSlap({ seed: 1 }).image;
  const page = new Uint8Array(WIDTH * HEIGHT).fill(255);
  for (const start of [0, page.length - (height - 1) * WIDTH - width]) {
    for (let y = 0; y < height; y++) page.set(data.subarray(y * width, (y + 1) * width), start + y * WIDTH);
  }
  return { data: page, width: WIDTH, height: HEIGHT };
}

/** A full page of 1600x1560 in each costly kind of file. The kinds that may have half the pixels have half. */
async function largestFiles(): Promise<Uint8Array[]> {
  const sharp = require('sharp');
  const page = fullPage();
  const whole = () => sharp(page.data, { raw: { width: WIDTH, height: HEIGHT, channels: 1 } }).toColourspace('srgb');
  const half = () => whole().extract({ left: 0, top: HEIGHT / 4, width: WIDTH, height: HEIGHT / 2 });
  const { encodeWsq } = await import('../../src/encode/index.ts');
  return Promise.all([
    jpeg2000(page.data, HEIGHT, 1),
    whole().ensureAlpha().png().toBuffer(),
    whole().jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer(),
    jpeg2000(await half().raw().toBuffer(), HEIGHT / 2, 3),
    whole().ensureAlpha().png({ progressive: true }).toBuffer(),
    half().ensureAlpha().toColourspace('rgb16').png().toBuffer(),
    whole().ensureAlpha().tiff({ compression: 'lzw' }).toBuffer(),
    encodeWsq({ ...page, ppi: 500 }),
    Buffer.concat([Buffer.from(`P5 ${WIDTH} ${HEIGHT} 255\n`), page.data]),
  ]);
}

/** Each such file in each wrapping that fits, and XML of one line that is as long as a body may be and breaks at its end. */
export async function largestExchanges(): Promise<Exchange[]> {
  const body = `<a><b>${'A'.repeat(HANDLER_LIMITS.maxBytes - 10)}</a>`;
  const broken = { request: { method: 'POST', body }, status: 422, fields: { code: 'damaged' } };
  const files = (await largestFiles()).filter(({ length }) => length < HANDLER_LIMITS.maxBytes);
  const exchanges = (await Promise.all(files.map(exchangesFor))).flat();
  const fits = ({ request }: Exchange): boolean =>
    typeof request.body !== 'string' || request.body.length <= HANDLER_LIMITS.maxBytes;
  return [...exchanges.filter(fits), broken];
}
