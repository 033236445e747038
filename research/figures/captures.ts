import { imageFiles, withImage } from '../../src/datasets/set-images.ts';
import type { StoredSet } from '../../src/datasets/stored-sets.ts';
import type { GreyImage } from '../../src/index.ts';

/** Finger after finger is listed, so an image this many places on shows another. */
const OTHER_FINGER = 11;

export async function readSet(set: StoredSet): Promise<GreyImage[]> {
  const images: GreyImage[] = [];
  for (const file of imageFiles([set])) images.push(await withImage(file, {}, (image) => image));
  return images;
}

/** A print of another finger from the same sensor, to leave on the platen. */
export function earlierPrint(images: GreyImage[], place: number): GreyImage {
  return images[(place + OTHER_FINGER) % images.length];
}
