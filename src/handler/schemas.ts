// The answers as JSON Schema. Each is typed by what it describes, so a field that is left out fails the type check.
import type { Assessment } from '../assess/assessment.ts';
import { HINT_TEXT } from '../assess/hints.ts';
import type { Grade } from '../classifiers/classifier.ts';
import type { PersonReport } from '../enrol/person.ts';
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
  const assessment: Properties<Omit<Assessment, 'fingers'>> = {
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
    finger: {
      ...INTEGER,
      description: 'Which finger, where a position says: 1 to 5 from the right thumb, and 6 to 10 from the left.',
    },
  };
  const box: Properties<Box> = { x: INTEGER, y: INTEGER, width: INTEGER, height: INTEGER };
  const image: Properties<ImageReport> = {
    ...assessment,
    width: INTEGER,
    height: INTEGER,
    position: { ...INTEGER, description: 'The position code, where a record or the request gives one.' },
    fingers: listOf(reference('FingerReport'), 'For a slap, each finger from left to right. A missing one has no box.'),
  };
  const { score, grade, accept, hints, finger } = assessment;
  const verdict = { score, grade, accept, hints };
  const named = { finger, ...verdict, sameAs: { ...INTEGER, description: 'The finger that it matches instead.' } };
  const source = {
    position: INTEGER,
    attempt: { ...INTEGER, description: "Among its position's attempts, from 0." },
    file: { ...INTEGER, description: 'Among the files of the form, from 0.' },
    index: { ...INTEGER, description: 'Among the images of that file, from 0.' },
  };
  const enrolled: Properties<PersonReport['fingers'][number]> = {
    ...named,
    ...source,
    confirmed: { type: 'boolean', description: 'Whether another capture matches it.' },
    exhausted: { type: 'boolean', description: 'Whether it is kept, though not accepted, after three attempts.' },
  };
  const attempt: Properties<PersonReport['attempts'][number]> = {
    ...verdict,
    ...source,
    fingers: listOf(objectOf({ ...named, box: objectOf(box) }, ['sameAs', 'box']), 'From left to right.'),
  };
  const person: Properties<PersonReport> = {
    complete: { type: 'boolean', description: 'Whether every finger is accepted, exhausted or absent.' },
    next: { ...INTEGER, description: 'The position to capture next.' },
    fingers: listOf(objectOf(enrolled, ['sameAs', 'attempt', 'file', 'index']), 'The best of each finger.'),
    absent: listOf(INTEGER, 'The fingers that are amputated or bandaged.'),
    attempts: listOf(objectOf(attempt), "Each capture's verdict, in order."),
  };
  const optional = ['position', 'finger', 'fingers', 'box', 'images'];
  const eitherImage = { oneOf: [reference('ImageReport'), reference('DamagedImage')] };
  return {
    Hint: wordOf(HINT_TEXT),
    FingerReport: objectOf({ ...assessment, box: objectOf(box) }, optional),
    ImageReport: objectOf(image, optional),
    FileReport: objectOf(
      { ...image, images: listOf(reference('ImageReport'), 'All the images of a record. The top level is the worst.') },
      optional,
    ),
    PersonReport: objectOf(person, ['next']),
    Fault: objectOf({ code: TEXT, message: TEXT }),
    DamagedImage: objectOf({ position: image.position, error: reference('Fault') }, optional),
    Refusal: objectOf(
      { error: reference('Fault'), images: listOf(eitherImage, 'Each image of a record in which one is damaged.') },
      optional,
    ),
  };
}
