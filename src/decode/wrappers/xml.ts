// The XML parser, kept to time and memory that grow no faster than the text.
import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { unfinished } from '../faults.ts';
import { replaceInPieces } from '../replace.ts';
import { MAX_LEVELS, syntaxFault, tooLarge, type ValueBudget } from './bounds.ts';

/**
 * What costs the parser dearly and means nothing here: carriage returns take it quadratic time, each escaped line break
 * is a string, and one surrogate makes it index every character. DEL is kept free for `FOLD`.
 */
const COSTLY = /[\r\x7f\ud800-\udfff]|&#(1[03]|127|x0?[ad]|x7f);/gi;

/** The parser's error spells out the faulty line at 35 bytes a character, which for a line of this length is 9 MB. */
const MAX_LINE = 262_144;
const LONG_LINE = new RegExp(`(?:^|\\n)[^\\n]{${MAX_LINE + 1}}`);
/** A line break that can be told from the document's own. In an attribute the parser makes a space of it. */
const FOLD = '\x7f\n';
const PARSED_FOLD = /\x7f\s/g;
/** Ends where text may stand: before an end tag, or further from any markup than a name is long. */
const FOLDING_PLACE = /(?=<\/)|(?:^|[<>&"'])[^<>&"']{128}(?=[^<>&"']{128})/;

/** Base64 is mostly one line, and so is many a whole document. It gets a fold in each piece. */
function folded(text: string): string {
  if (!LONG_LINE.test(text)) return text;
  const lines = replaceInPieces(text.trimEnd(), FOLDING_PLACE, (before) => before + FOLD);
  if (LONG_LINE.test(lines)) throw tooLarge(`${MAX_LINE} characters of markup in a row on one line`);
  return lines;
}

/** An attribute's value or an element's text, as the document has it. */
export function unfolded(parsed: string): string {
  return parsed.replace(PARSED_FOLD, '');
}

/** The parser knows only XML's own five entities, and neither expands nor fetches those that a document declares. */
export function parseMarkup(text: string, values: ValueBudget): XmlElement {
  if (!text.trimEnd().endsWith('>')) throw unfinished('the XML', text.length);
  const plain = replaceInPieces(text, COSTLY, () => ' ');
  values.spend(plain, '<=&');
  const lines = folded(plain);
  try {
    return parseXml(lines, { ignoreUndefinedEntities: true }).root as XmlElement;
  } catch (error) {
    // The parser recurses, so anything else is the end of the stack.
    if (!(error instanceof XmlError)) throw tooLarge(`${MAX_LEVELS} levels`);
    throw syntaxFault('the XML', unfolded(lines.slice(0, error.pos)).length);
  }
}
