// What a wrapper states about a value: by the words in the names around it, the nearest first, and by no vendor's schema.
import type { Density } from '../codec.ts';
import { INCHES } from '../density.ts';
import { namedPosition, namingOf } from './finger-names.ts';
import type { TreeNode } from './tree.ts';

export interface Facts {
  width?: number;
  height?: number;
  density?: Density;
  position?: number;
  /** The hands and fingers that the names so far mention. */
  naming: number;
  /** What an image here shows. An `aside` is likely no capture, unless the file holds nothing else. */
  subject?: 'finger' | 'other' | 'aside';
  template?: boolean;
  encrypted?: boolean;
}

/** A short value, and the words of its name. */
type Statement = [name: string, value: string];

/** Longer than any number or finger's name, and shorter than any image. */
const MAX_STATEMENT = 80;
/** How far below an object its statements may lie, as in `BDBInfo/Subtype` or `Format.iWidth`. */
const STATEMENT_LEVELS = 2;
/** No scanner works at these resolutions in inches: they are 500 and 1000 ppi in pixels a centimetre. */
const METRIC_RESOLUTIONS = [197, 394];

const SUBJECTS: [RegExp, Facts['subject']][] = [
  [/\b(thumbnail|preview|logo|icon|avatar|signature|qr|barcode)s?\b/, 'aside'],
  [/\b(finger|fingerprint|slap|index|pinky)s?\b/, 'finger'],
  [/\b(face|facial|portrait|selfie|mugshot|iris|irise|eye|retina)s?\b/, 'other'],
  [/\b(photo|photograph)s?\b/, 'aside'],
];
const TEMPLATE = /\b(templates?|minutiae?|features?|fmd|fmr)\b/;
const ENCRYPTION = /\b(encrypt\w*|cipher\w*|skey|session key)\b/;
const DENIAL = /^(false|no|none|0)$/i;
const KIND_NAME = /\b(type|modality)\b/;
const POSITION_NAME = /^((finger |fingerprint )?(position|pos)( code)?|fgp|finger)$/;
const FINGER_NAME = /\b(finger|position|pos|hand|side|subtype|type|name|label)\b/;
const RESOLUTION_NAME = /(dpi|ppi|resolution)\b/;
const AXES = [/\b(x|xdpi|xppi|horizontal)\b/, /\b(y|ydpi|yppi|vertical)\b/];

/** A name or a value as words in lower case: `iXdpi`, `RIGHT_THUMB` and `BMPBase64` give two each. */
function wordsOf(name: string): string {
  const parted = name.slice(0, MAX_STATEMENT).replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$& ');
  return (parted.toLowerCase().match(/\b(left|right)|[a-z]+/g) ?? []).join(' ');
}

function subjectOf(words: string): Facts['subject'] {
  return SUBJECTS.find(([names]) => names.test(words))?.[1];
}

function isLong({ text, children }: TreeNode): boolean {
  return text.length > MAX_STATEMENT || children.some(isLong);
}

/** An object's own short values, then those of the objects in it that describe neither one of a list nor another thing. */
function statementsOf({ children }: TreeNode, levels = STATEMENT_LEVELS): Statement[] {
  const own: Statement[] = [];
  const below: Statement[][] = [];
  for (const child of children) {
    if (child.listed || child.text.length > MAX_STATEMENT) continue;
    const name = wordsOf(child.name);
    if ((subjectOf(name) ?? 'finger') !== 'finger') continue;
    if (child.text) own.push([name, child.text]);
    else if (levels > 0 && !isLong(child)) below.push(statementsOf(child, levels - 1));
  }
  return own.concat(below.flat());
}

/** The number under the plainest of the names that match: `width` before `previewWidth`. */
function numberIn(statements: Statement[], name: RegExp, form = /^\d+$/): number | undefined {
  const found = statements.filter(([words, value]) => name.test(words) && form.test(value));
  const [plainest] = found.sort(([a], [b]) => a.length - b.length);
  return plainest && Number.parseFloat(plainest[1]);
}

function densityIn(statements: Statement[]): Density | undefined {
  const stated = statements.filter(([name]) => RESOLUTION_NAME.test(name));
  const [x, y, any] = [...AXES, /./].map((axis) => {
    const value = numberIn(stated, axis, /^[1-9]\d*(\.\d+)? ?([dp]pi)?$/i);
    return value && METRIC_RESOLUTIONS.includes(value) ? value / INCHES.centimetre : value;
  });
  return any === undefined ? undefined : [x ?? any, y ?? any];
}

function valuesUnder(statements: Statement[], name: RegExp): string {
  return statements.flatMap(([words, value]) => (name.test(words) ? wordsOf(value) : [])).join(' ');
}

function statesEncryption({ children }: TreeNode, statements: Statement[]): boolean {
  const named = children.map(({ name, text }): Statement => [text ? wordsOf(name) : '', text]);
  return [...named, ...statements].some(([name, value]) => ENCRYPTION.test(name) && !DENIAL.test(value));
}

function readFacts(node: TreeNode, outer: Facts): Facts {
  const [name, statements] = [wordsOf(node.name), statementsOf(node)];
  const kind = `${name} ${valuesUnder(statements, KIND_NAME)}`;
  // A position above a list is not that of each item: a slap's fingers are listed under the slap.
  const above: Facts = node.listed ? { naming: 0 } : outer;
  const naming = namingOf(`${name} ${valuesUnder(statements, FINGER_NAME)}`);
  const named = namedPosition(naming) ?? (naming ? namedPosition(naming | above.naming) : undefined);
  return {
    width: numberIn(statements, /\b(width|cols|columns)$/) ?? outer.width,
    height: numberIn(statements, /\b(height|rows)$/) ?? outer.height,
    density: densityIn(statements) ?? outer.density,
    position: named ?? numberIn(statements, POSITION_NAME, /^\d\d?$/) ?? above.position,
    naming: naming | above.naming,
    subject: subjectOf(kind) ?? outer.subject,
    template: TEMPLATE.test(kind) || outer.template,
    encrypted: ENCRYPTION.test(name) || statesEncryption(node, statements) || outer.encrypted,
  };
}

const known = new WeakMap<TreeNode, Facts>();

/** What `node` and the objects around it state. */
export function factsOf(node: TreeNode | undefined): Facts {
  if (!node) return { naming: 0 };
  const facts = known.get(node) ?? readFacts(node, factsOf(node.parent));
  known.set(node, facts);
  return facts;
}
