import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { RawFormat } from '../decode/raw.ts';
import { RidgescoreError } from '../error.ts';
import {
  type DataSet,
  dataSet,
  IMAGE_COLUMNS,
  PAIR_COLUMNS,
  SET_COLUMNS,
  type SetEntry,
  type SetImage,
  setEntries,
} from './data-set.ts';
import { loosePath } from './loose-path.ts';
import { FOLDER_RULE, folderImages } from './plain-folder.ts';
import { findColumn, readTable, type Table, tableError } from './table.ts';

/** A data set on disk. */
export interface StoredSet extends DataSet {
  readonly folder: string;
  /** The CSV files that it was read from. */
  readonly sources: readonly string[];
  /** The matcher that made its pairs just now, if no pairs.csv gave them. */
  readonly matchedBy?: string;
  /** A sentence for each image or pair that the matcher then took for mislabelled. */
  readonly doubts?: readonly string[];
}

function tableIn(folder: string, name: string, keys: readonly string[]): Table | undefined {
  const path = loosePath(folder, name);
  return path === undefined ? undefined : readTable(readFileSync(path), path, keys);
}

function entryOf(folder: string): SetEntry {
  return { name: basename(resolve(folder)), fold: resolve(folder), about: {} };
}

/** A set of which nothing is known yet but its folder. */
export function emptySet(folder: string, entry: SetEntry = entryOf(folder)): StoredSet {
  return { ...entry, images: [], matchers: [], pairs: [], folder, sources: [] };
}

/** The set with the images in its folder, or in `images/` there, whatever tables lie beside them. */
export async function withFolderImages(set: StoredSet, raw?: RawFormat): Promise<StoredSet> {
  const { folder } = set;
  const images = await folderImages(existsSync(join(folder, 'images')) ? join(folder, 'images') : folder, raw);
  if (images.length > 0) return { ...set, images };
  throw new RidgescoreError(
    'invalid-labels',
    `${folder}: expected ${FOLDER_RULE}, or a labels.csv, pairs.csv or sets.csv, but found none`,
  );
}

/** The set in `folder`, with a table that the user named in place of the folder's own of that kind. */
function readSet(folder: string, entry = entryOf(folder), given: { labels?: Table; pairs?: Table } = {}): StoredSet {
  const labels = given.labels ?? tableIn(folder, 'labels.csv', IMAGE_COLUMNS);
  const pairs = given.pairs ?? tableIn(folder, 'pairs.csv', PAIR_COLUMNS);
  if (!labels && !pairs) return emptySet(folder, entry);
  const sources = [labels, pairs].flatMap((table) => table?.source ?? []);
  return { ...dataSet(entry, { labels, pairs }), folder, sources };
}

function readListedSets(table: Table): StoredSet[] {
  return setEntries(table).map((entry, i) => {
    const folder = loosePath(dirname(table.source), entry.name);
    if (!folder) throw tableError(table, table.rows[i], `expected a folder ${entry.name}, but there is none`);
    const set = readSet(folder, entry);
    return { ...set, sources: [table.source, ...set.sources] };
  });
}

/** The sets at `path`: a folder with sets.csv, one set's folder, or one CSV file of any of the three kinds. One with no table is empty. */
function readTables(path: string): StoredSet[] {
  if (!existsSync(path))
    throw new RidgescoreError('unreadable', `${path}: expected a folder or CSV file, but there is none`);
  if (statSync(path).isDirectory()) {
    const sets = tableIn(path, 'sets.csv', SET_COLUMNS);
    return sets ? readListedSets(sets) : [readSet(path)];
  }
  const table = readTable(readFileSync(path), path, [...IMAGE_COLUMNS, ...PAIR_COLUMNS, ...SET_COLUMNS]);
  if (findColumn(table, IMAGE_COLUMNS)) return [readSet(dirname(path), undefined, { labels: table })];
  if (findColumn(table, PAIR_COLUMNS)) return [readSet(dirname(path), undefined, { pairs: table })];
  return readListedSets(table);
}

/** The sets that the tables at `path` describe. It opens no image, so it takes no plain folder. */
export function readDataSets(path: string): StoredSet[] {
  const sets = readTables(path);
  const plain = sets.find(({ images }) => images.length === 0);
  if (!plain) return sets;
  throw new RidgescoreError(
    'invalid-labels',
    `${plain.folder}: expected a labels.csv, pairs.csv or sets.csv, but found none; openDataSets takes a plain folder`,
  );
}

/** The sets at `path`, with tables or without. A plain folder has no pairs yet. */
export async function findDataSets(path: string, raw?: RawFormat): Promise<StoredSet[]> {
  return Promise.all(readTables(path).map((set) => (set.images.length > 0 ? set : withFolderImages(set, raw))));
}

/** Where an image that a CSV file in `folder` names is: in `images/` there, or beside the file. */
export function imagePath(folder: string, { name, origin }: SetImage): string {
  const relative = name.replaceAll('\\', '/');
  const roots = [resolve(folder, 'images'), resolve(folder)];
  const path =
    roots.map((root) => resolve(root, relative)).find((place) => existsSync(place)) ??
    roots.map((root) => loosePath(root, relative)).find(Boolean);
  if (path) return path;
  const places = `${join(folder, 'images')} or ${folder}`;
  throw new RidgescoreError(
    'invalid-labels',
    `${origin}: expected the image "${name}" in ${places}, but it is missing`,
  );
}
