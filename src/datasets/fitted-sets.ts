import type { ModelFile } from '../models/model-file.ts';
import type { DataSet } from './data-set.ts';

/** FNV-1a of the set's image names and scores: it tells a set under another name, and holds nothing of a print. */
function digest({ images, pairs }: DataSet): string {
  let hash = 0x811c9dc5;
  const add = (text: string): void => {
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  };
  for (const { name } of images) add(name);
  for (const { scores } of pairs) add(String(scores[0]));
  return (hash >>> 0).toString(16);
}

/** The `sets` of a model's provenance: each name with its digest. */
export function setDigests(sets: readonly DataSet[]): Record<string, string> {
  return Object.fromEntries(sets.map((set) => [set.name, digest(set)]));
}

/** Those of `sets` that have a digest in the model's provenance, or pass `isSame`, which by default goes by name. */
export function fittedSets<Given extends DataSet>(
  { provenance }: ModelFile,
  sets: readonly Given[],
  isSame = (set: Given): boolean => Object.hasOwn(Object(provenance.sets), set.name),
): Given[] {
  const digests = Object.values(Object(provenance.sets));
  return sets.filter((set) => digests.includes(digest(set)) || isSame(set));
}
