// The answers as JSON Schema. Each is typed by what it describes, so a field that is left out fails the type check.
import type { Assessment } from '../assess/assessment.ts';
import { HINT_TEXT } from '../assess/hints.ts';
import type { Grade } from '../classifiers/classifier.ts';
import type { Box } from '../image/image.ts';
import type { PpiSource } from '../image/resolution.ts';
import type { ImageReport } from './report.ts';

/** Maps are never sent. */
type Properties<Described> = Record<Exclude<keyof Described, 'maps'>, object>;

const [INTEGER, TEXT] = [{ type: 'integer' }, { type: 'string' }];

export function reference(name: string): object {
  return { $ref: `#/components/schemas/${name}` };
}

function listOf(items: object, description: string): object {
  return { type: 'array', items, description };
}

function objectOf(properties: Record<string, object>, optional: string[] = []): object {
  return { type: 'object', properties, required: Object.keys(properties).filter((name) => !optional.includes(name)) };
}

/** One of several words, each with its meaning. */
function wordOf<Word extends string>(meanings: Record<Word, string>): object {
  const lines = Object.entries(meanings).map(([word, meaning]) => `- \`${word}\`: ${meaning}`);
  return { type: 'string', enum: Object.keys(meanings), description: lines.join('\n') };
}

export function schemas(): Record<string, object> {
  const assessment: Properties<Assessment> = {
    score: { ...INTEGER, minimum: 0, maximum: 100, description: 'Higher matches better.' },
    grade: { ...TEXT, enum: ['good', 'medium', 'bad'] satisfies Grade[] },
    accept: { type: 'boolean', description: 'Whether to keep the capture.' },
    hints: listOf(reference('Hint'), 'What to do for a better capture, the most useful first.'),
    model: TEXT,
    modelVersion: TEXT,
    ppi: { type: 'number', description: 'The resolution that the image was taken to have.' },
    ppiSource: wordOf<PpiSource>({
      caller: 'The request stated it.',
      record: "A record's header did.",
      tag: "The image's own tag did.",
      assumed: 'Nobody did.',
      estimated: "It comes from the ridges' period.",
    }),
  };
  const box: Properties<Box> = { x: INTEGER, y: INTEGER, width: INTEGER, height: INTEGER };
  const image: Properties<ImageReport> = {
    ...assessment,
    width: INTEGER,
    height: INTEGER,
    position: { ...INTEGER, description: "The finger's position code, where a record gives one." },
    fingers: listOf(reference('FingerReport'), 'For a slap, each finger from left to right.'),
  };
  const optional = ['position', 'fingers', 'images'];
  const eitherImage = { oneOf: [reference('ImageReport'), reference('DamagedImage')] };
  return {
    Hint: wordOf(HINT_TEXT),
    FingerReport: objectOf({ ...assessment, box: objectOf(box) }),
    ImageReport: objectOf(image, optional),
    FileReport: objectOf(
      { ...image, images: listOf(reference('ImageReport'), 'All the images of a record. The top level is the worst.') },
      optional,
    ),
    Fault: objectOf({ code: TEXT, message: TEXT }),
    DamagedImage: objectOf({ position: image.position, error: reference('Fault') }, optional),
    Refusal: objectOf(
      { error: reference('Fault'), images: listOf(eitherImage, 'Each image of a record in which one is damaged.') },
      optional,
    ),
  };
}
