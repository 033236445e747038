/** How a model knows the images that it was fitted to, in any folder and under any name. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { ModelFile } from '../models/model-file.ts';
import { fittedSets } from './fitted-sets.ts';
import { type ImageFile, imageFiles } from './set-images.ts';
import type { StoredSet } from './stored-sets.ts';

/** Shared among the sets. That many will likely show even a twentieth of one set, and cost a model under 1 KB. */
const MARKS = 64;
/** 40 bits: no print can be rebuilt from them, and among a million other files a false alarm has odds of 1 in 17,000. */
const MARK_DIGITS = 10;

function markOf({ path }: ImageFile): string {
  return createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, MARK_DIGITS);
}

/** The model with the marks of evenly spaced files from those of `sets` that its provenance names. */
export function withImageMarks(model: ModelFile, sets: readonly StoredSet[]): ModelFile {
  const fitted = fittedSets(model, sets);
  const marks = fitted.flatMap((set) => {
    const files = imageFiles([set]);
    const count = Math.min(files.length, Math.ceil(MARKS / fitted.length));
    return Array.from({ length: count }, (_, i) => markOf(files[Math.floor((i * files.length) / count)]));
  });
  return marks.length > 0 ? { ...model, provenance: { ...model.provenance, marks } } : model;
}

/** Those of `sets` that the model was fitted to. Where it has marks they decide, since unrelated folders share names. */
export function markedSets(model: ModelFile, sets: readonly StoredSet[]): StoredSet[] {
  const { marks } = model.provenance;
  if (!Array.isArray(marks)) return fittedSets(model, sets);
  return fittedSets(model, sets, (set) => imageFiles([set]).some((file) => marks.includes(markOf(file))));
}
