// The XML parser, kept to time and memory that grow no faster than the text.
import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { unfinished } from '../faults.ts';
import { replaceInPieces } from '../replace.ts';
import { MAX_LEVELS, syntaxFault, tooLarge, type ValueBudget } from './bounds.ts';

/**
 * What costs the parser dearly and means nothing here: carriage returns take it quadratic time, each escaped line break
 * is a string, and one surrogate makes it index every character. DEL is kept free for `STAND_IN`.
 */
const COSTLY = /[\r\x7f\ud800-\udfff]|&#(1[03]|x0?[ad]|0*127|x0*7f);/gi;

/** The parser's error spells out the faulty line at 35 bytes a character, which for a line of this length is 9 MB. */
const MAX_LINE = 262_144;
const LONG_LINE = new RegExp(`(?:^|\\n)[^\\n]{${MAX_LINE + 1}}`);
/** Longer than any name, so that what lies further from markup is content. */
const MARGIN = 128;
/** A long run without markup, such as base64, or the empty place before an end tag. */
const LIFTABLE = new RegExp(`(?<![^<>&"'])[^<>&"']{${4 * MARGIN}}[^<>&"']*|(?=</)`, 'g');
/** The number of a lifted piece. It ends the line, but in an attribute the parser makes a space of that. */
const STAND_IN = /\x7f(\d+)\s/;

export interface Markup {
  root: XmlElement;
  /** An attribute's value or an element's text, as the document has it. */
  restore(parsed: string): string;
}

/** The text without its long runs and in short lines, and how to put them back. */
function skeletonOf(text: string): [skeleton: string, restore: Markup['restore']] {
  const pieces = [''];
  const skeleton = text.replace(LIFTABLE, (run) => {
    const middle = run.slice(MARGIN, -MARGIN);
    // White space may also stand where content may not.
    if (run && !middle.trim()) return run;
    return `${run.slice(0, MARGIN)}\x7f${run ? pieces.push(middle) - 1 : 0}\n${run.slice(-MARGIN)}`;
  });
  const restore = (parsed: string): string =>
    parsed.split(STAND_IN).reduce((whole, part, index) => whole + (index % 2 ? pieces[Number(part)] : part));
  return [skeleton, restore];
}

/** The parser knows only XML's own five entities, and neither expands nor fetches those that a document declares. */
export function parseMarkup(text: string, values: ValueBudget): Markup {
  if (!text.trimEnd().endsWith('>')) throw unfinished('the XML', text.length);
  const plain = replaceInPieces(text, COSTLY, () => ' ');
  values.spend(plain, '<=&');
  const [skeleton, restore] = skeletonOf(plain);
  if (LONG_LINE.test(skeleton)) throw tooLarge(`${MAX_LINE} characters of markup in a row on one line`);
  try {
    return { root: parseXml(skeleton, { ignoreUndefinedEntities: true }).root as XmlElement, restore };
  } catch (error) {
    // The parser recurses, so anything else is the end of the stack.
    if (!(error instanceof XmlError)) throw tooLarge(`${MAX_LEVELS} levels`);
    throw syntaxFault('the XML', restore(skeleton.slice(0, error.pos)).length);
  }
}
