import { mean } from '../math/statistics.ts';
import { columnName, findColumn, numberColumn, type Table, tableError, textColumn } from './table.ts';

/** One comparison of two images, given by their places in the set. */
export interface Pair {
  readonly a: number;
  readonly b: number;
  readonly mated: boolean;
  /** One for each of the set's matchers. Higher is more alike. */
  readonly scores: readonly number[];
}

export interface SetImage {
  /** As the set's CSV files spell it. */
  readonly name: string;
  /** The same for all impressions of a finger, within the set. */
  readonly finger: string;
  /** The file and row that first name the image, for messages. */
  readonly origin: string;
}

/** The captures of one device, with what is known about them. */
export interface DataSet {
  readonly name: string;
  /** Sets of one fold are left out together. */
  readonly fold: string;
  /** The set's row of sets.csv by column, such as `sensor`. */
  readonly about: Readonly<Record<string, string>>;
  readonly images: readonly SetImage[];
  /** labels.csv, with one row for each image. */
  readonly labels?: Table;
  readonly matchers: readonly string[];
  readonly pairs: readonly Pair[];
}

export type SetEntry = Pick<DataSet, 'name' | 'fold' | 'about'>;

/** The column that each kind of file is known by, under each of its names. */
export const IMAGE_COLUMNS = ['image', 'file', 'filename', 'file_name', 'path'];
export const PAIR_COLUMNS = ['a'];
export const SET_COLUMNS = ['set'];

/** The finger of a name like `<finger>_<impression>.png`. Its folder is a part of it. */
export function fingerOfName(name: string): string | undefined {
  return /^(.+)_[^_/\\]+$/.exec(name)?.[1];
}

/** What the spellings of one file's name on Windows and macOS have in common. */
export function looseName(name: string): string {
  return name.normalize().replaceAll('\\', '/').toLowerCase();
}

function distinctColumn(table: Table, column: string): string[] {
  const rowOf = new Map<string, number>();
  return textColumn(table, column).map((name, i) => {
    const row = table.rows[i];
    if (!name) throw tableError(table, row, `expected a name in column "${column}", but got an empty cell`);
    if (rowOf.has(name)) throw tableError(table, row, `expected "${name}" once, but row ${rowOf.get(name)} has it too`);
    rowOf.set(name, row.number);
    return name;
  });
}

/** The rows of sets.csv. Without a `fold` column, each set is its own fold. */
export function setEntries(table: Table): SetEntry[] {
  return distinctColumn(table, 'set').map((name, i) => {
    const about = Object.fromEntries(table.columns.map((column, at) => [column, table.rows[i].cells[at] ?? '']));
    if (about.fold === '') throw tableError(table, table.rows[i], 'expected a fold, but got an empty cell');
    return { name, fold: about.fold ?? name, about };
  });
}

/** The images of labels.csv. `finger` is empty where the file has no such column. */
export function listedImages(table: Table): SetImage[] {
  const [people, fingers] = ['person', 'finger'].map((name) => findColumn(table, [name]) && textColumn(table, name));
  return distinctColumn(table, findColumn(table, IMAGE_COLUMNS) ?? IMAGE_COLUMNS[0]).map((name, i) => ({
    name,
    // A finger column may hold a position, such as "left thumb", that every person has.
    finger: fingers?.[i] ? [people?.[i], fingers[i]].filter(Boolean).join('/').toLowerCase() : '',
    origin: `${table.source}, row ${table.rows[i].number}`,
  }));
}

const YES = /^(1([.,]0+)?|true|yes|y|mated|genuine)$/i;
const NO = /^(0([.,]0+)?|false|no|n|non-?mated|impostor)$/i;

/** The columns of pairs.csv that hold no scores, with the row numbers that a database or pandas adds. */
const NOT_A_MATCHER = /^(|a|b|mated|#|id|index|row|pair(_id)?|unnamed:_\d+)$/;

/** A column of remarks, in which no cell starts as a number does, is no matcher's. */
function matcherColumns(table: Table): string[] {
  const isNumeric = (cell: string): boolean => /^[-+\u2212]?[.,]?\d/.test(cell);
  return table.columns.filter((name) => !NOT_A_MATCHER.test(name) && textColumn(table, name).some(isNumeric));
}

/** A distance, or a column of something else, would silently turn every label and figure round. */
function checkDirection(table: Table, matchers: readonly string[], pairs: readonly Pair[]): void {
  const [mated, nonMated] = [matedPairs(pairs), pairs.filter((pair) => !pair.mated)];
  matchers.forEach((name, i) => {
    const [same, other] = [mated, nonMated].map((kind) => mean(kind.map(({ scores }) => scores[i])));
    if (!(same <= other)) return;
    const got = `they average ${+same.toPrecision(4)} and the others ${+other.toPrecision(4)}`;
    const fix = 'Negate a distance, and remove a column that holds no scores';
    throw tableError(table, undefined, `expected mated pairs to score higher in column "${name}", but ${got}. ${fix}`);
  });
}

/** Reads pairs.csv. Unless `images` is the whole list, the images that it names are added to it. */
function readPairs(table: Table, images: SetImage[], isWholeList: boolean): Pick<DataSet, 'matchers' | 'pairs'> {
  const [as, bs, mateds] = ['a', 'b', 'mated'].map((name) => textColumn(table, name));
  const matchers = matcherColumns(table);
  if (matchers.length === 0) throw tableError(table, undefined, 'expected a column of scores after a, b and mated');
  const columns = matchers.map((name) => numberColumn(table, name));
  const places = new Map(images.map(({ name }, i) => [name, i]));
  const loosePlaces = new Map(images.map(({ name }, i) => [looseName(name), i]));
  const pairs = table.rows.map((row, i) => {
    const [a, b] = [as[i], bs[i]].map((name) => {
      const place = places.get(name) ?? loosePlaces.get(looseName(name));
      if (place !== undefined) return place;
      if (isWholeList || !name) throw tableError(table, row, `expected an image of the set, but got "${name}"`);
      places.set(name, images.length);
      return images.push({ name, finger: '', origin: `${table.source}, row ${row.number}` }) - 1;
    });
    const mated = YES.test(mateds[i]);
    if (!mated && !NO.test(mateds[i])) {
      throw tableError(table, row, `expected 1 or 0 in column "mated", but got "${mateds[i]}"`);
    }
    const scores = columns.map((column) => column[i]);
    const missing = matchers[scores.findIndex(Number.isNaN)];
    if (missing) throw tableError(table, row, `expected a score in column "${missing}", but got none`);
    return { a, b, mated, scores };
  });
  checkDirection(table, matchers, pairs);
  return { matchers, pairs };
}

/** Gives each image its finger: as stated, or else by the mated pairs, or else by its name. */
function withFingers(images: SetImage[], pairs: readonly Pair[]): SetImage[] {
  const roots = images.map((_, i) => i);
  const root = (image: number): number => {
    let at = image;
    for (; roots[at] !== at; at = roots[at]) roots[at] = roots[roots[at]];
    return at;
  };
  for (const { a, b, mated } of pairs) if (mated) roots[root(b)] = root(a);
  const named = images.map(({ name }) => fingerOfName(name));
  // IMG_0001, IMG_0002 and so on are not one finger.
  const namesTell = pairs.length === 0 && new Set(named).size > 1;
  return images.map((image, i) => ({
    ...image,
    finger: image.finger || (namesTell && named[i]) || images[root(i)].name,
  }));
}

/** A row of totals would be counted as a capture, since a column can be judged without opening any image. */
function checkUnpaired(labels: Table, images: readonly SetImage[], pairs: readonly Pair[]): void {
  const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const hasEnding = (place: number): boolean => /\.\w+$/.test(images[place].name);
  const stray = images.findIndex((_, place) => !paired.has(place) && !hasEnding(place));
  if (stray < 0 || ![...paired].every(hasEnding)) return;
  throw tableError(labels, labels.rows[stray], `expected an image's file name, but got "${images[stray].name}"`);
}

/** A set from its labels.csv, its pairs.csv, or both. */
export function dataSet(entry: SetEntry, tables: { labels?: Table; pairs?: Table }): DataSet {
  const { labels } = tables;
  const images = labels ? listedImages(labels) : [];
  const { matchers, pairs } = tables.pairs ? readPairs(tables.pairs, images, !!labels) : { matchers: [], pairs: [] };
  if (labels && tables.pairs) checkUnpaired(labels, images, pairs);
  return { ...entry, images: withFingers(images, pairs), labels, matchers, pairs };
}

/** The pairs of two different impressions of one finger. */
export function matedPairs(pairs: readonly Pair[]): Pair[] {
  return pairs.filter(({ a, b, mated }) => mated && a !== b);
}

/** The set with the scores of one of its matchers only, if one is named. */
export function withMatcher<Given extends DataSet>(set: Given, matcher: string | undefined): Given {
  if (matcher === undefined) return set;
  const name = columnName(matcher);
  const at = set.matchers.indexOf(name);
  return { ...set, matchers: [name], pairs: set.pairs.map((pair) => ({ ...pair, scores: [pair.scores[at]] })) };
}

/** Cuts a list with one value for each image of all `sets` into one list for each set. */
export function bySet<Value>(sets: readonly DataSet[], values: readonly Value[]): Value[][] {
  let end = 0;
  return sets.map(({ images }) => {
    end += images.length;
    return values.slice(end - images.length, end);
  });
}
