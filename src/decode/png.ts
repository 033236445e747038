import { decode } from '@jimp/pngjs';
import type { Job, Picture } from './codec.ts';
import { Cursor } from './cursor.ts';
import { densityOf, INCHES } from './density.ts';
import { readExif } from './exif.ts';
import { damaged, viaLibrary } from './faults.ts';
import { uprightPicture } from './upright.ts';

const PNG = 'the PNG file';
const HAS_COLOUR = 2;
/** The library would inflate each of these to as much as 16 MB. */
const COMPRESSED_METADATA = ['zTXt', 'iTXt', 'iCCP'];
/** Writers cut image data into chunks of kilobytes, and the library keeps an object for each. */
const MAX_CHUNKS = 100_000;

/** The file without its compressed metadata. Unlike the library, this notices a file that stops early. */
function withoutMetadata(file: Cursor): Uint8Array {
  let { bytes } = file;
  let end = 8;
  file.seek(end);
  for (let type = '', count = 0; type !== 'IEND'; count++) {
    if (count > MAX_CHUNKS) throw damaged(PNG, `expected at most ${MAX_CHUNKS} chunks`);
    const start = file.at;
    const length = file.uint(4);
    type = file.text(4);
    file.skip(length + 4);
    if (COMPRESSED_METADATA.includes(type)) {
      if (bytes === file.bytes) bytes = bytes.slice();
    } else {
      if (end < start) bytes.copyWithin(end, start, file.at);
      end += file.at - start;
    }
  }
  return bytes.subarray(0, end);
}

export function readPng(bytes: Uint8Array, job: Job): Picture {
  const { budget } = job;
  const file = new Cursor(bytes, PNG).skip(12);
  if (file.text(4) !== 'IHDR') throw damaged(PNG, 'expected a header after the signature');
  const [width, height, depth, colourType] = [file.uint(4), file.uint(4), file.uint(1), file.uint(1)];
  budget.spend(width, height, depth === 16 && (colourType & HAS_COLOUR) !== 0);
  const lean = withoutMetadata(file);
  const { data, physical, exif } = viaLibrary(PNG, () => decode(lean, { outputDepth: depth === 16 ? 16 : 8 }));
  const tags = readExif(exif);
  const density = physical && densityOf(physical.x, physical.y, physical.unit === 'meter' ? INCHES.metre : undefined);
  return uprightPicture(
    job,
    { data, width, height, channels: 4, orientation: tags.orientation },
    density ?? tags.density,
  );
}
