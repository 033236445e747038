// JSON and XML as one kind of tree, so that one rule finds the images in both.
import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { RidgescoreError } from '../../error.ts';
import { damaged, unfinished } from '../faults.ts';
import { replaceInPieces } from '../replace.ts';

/** A JSON member or item, or an XML element or attribute. */
export interface TreeNode {
  /** Without its namespace. An item has the name of its list. */
  name: string;
  text: string;
  children: TreeNode[];
  /** For a document's root, the node whose text held the document. */
  parent?: TreeNode;
  /** Whether it is one of several of its name. */
  listed?: boolean;
}

/** A ten-print transaction with minutiae has about 10,000. Parsed, each takes some 200 bytes, whatever its length. */
const MAX_VALUES = 100_000;
/** NIEM's documents, the deepest in use, reach about 15. */
const MAX_LEVELS = 64;
/**
 * What costs the XML parser dearly and means nothing here: carriage returns take it quadratic time, each escaped line
 * break is a string, and one surrogate makes it index every character.
 */
const COSTLY_IN_XML = /[\r\ud800-\udfff]|&#(1[03]|x0?[ad]);/gi;

/** What one file's documents may still hold, together. */
export class ValueBudget {
  #left = MAX_VALUES;

  /** Counts by the `marks` that start a value, before a parser allocates any. */
  spend(text: string, marks: string): void {
    for (const mark of marks) {
      for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
        if (--this.#left < 0) throw tooLarge(`${MAX_VALUES} values`);
      }
    }
  }
}

export function tooLarge(limit: string): RidgescoreError {
  return new RidgescoreError('too-large', `expected JSON or XML with at most ${limit}, but got more`);
}

function addNode(parent: TreeNode, name: string, level: number): TreeNode {
  if (level > MAX_LEVELS) throw tooLarge(`${MAX_LEVELS} levels`);
  const node = { name, text: '', children: [], parent, listed: false };
  parent.children.push(node);
  return node;
}

function fillFromJson(node: TreeNode, value: unknown, level: number): void {
  if (Array.isArray(value)) {
    for (const item of value) {
      const child = addNode(node, node.name, level);
      child.listed = value.length > 1;
      fillFromJson(child, item, level + 1);
    }
  } else if (typeof value === 'object') {
    for (const [name, member] of Object.entries(value ?? {}))
      fillFromJson(addNode(node, name, level), member, level + 1);
  } else node.text = String(value);
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function fillFromXml(
  node: TreeNode,
  { attributes, children }: Pick<XmlElement, 'attributes' | 'children'>,
  level: number,
): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (!/^(xmlns|xsi)\b/.test(name)) addNode(node, localName(name), level).text = value;
  }
  const firsts = new Map<string, TreeNode>();
  for (const child of children) {
    if (child instanceof XmlText) node.text += child.text;
    if (!(child instanceof XmlElement)) continue;
    const element = addNode(node, localName(child.name), level);
    const first = firsts.get(child.name);
    if (first) first.listed = element.listed = true;
    else firsts.set(child.name, element);
    fillFromXml(element, child, level + 1);
  }
  node.text = node.text.trim();
}

/** A parser's own message would quote the text, which may be personal data. */
function syntaxFault(what: string, place: string | number | undefined): RidgescoreError {
  return damaged(what, `it breaks the syntax${place === undefined ? '' : ` at character ${place}`}`);
}

function parseJson(text: string, values: ValueBudget): unknown {
  values.spend(text, ',[{');
  try {
    return JSON.parse(text);
  } catch (error) {
    // JSON Lines: a log of answers, one on each line.
    values.spend(text, '\n');
    try {
      return text.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line)] : []));
    } catch {
      if (!/[\]}]/.test(text.trimEnd().slice(-1))) throw unfinished('the JSON', text.length);
      throw syntaxFault('the JSON', /at position (\d+)/.exec((error as Error).message)?.[1]);
    }
  }
}

/** The parser knows only XML's own five entities, and neither expands nor fetches those that a document declares. */
function parseMarkup(text: string, values: ValueBudget): XmlElement {
  if (!text.trimEnd().endsWith('>')) throw unfinished('the XML', text.length);
  const plain = replaceInPieces(text, COSTLY_IN_XML, () => ' ');
  values.spend(plain, '<=&');
  try {
    return parseXml(plain, { ignoreUndefinedEntities: true }).root as XmlElement;
  } catch (error) {
    // The parser recurses, so anything else is the end of the stack.
    throw error instanceof XmlError ? syntaxFault('the XML', error.pos) : tooLarge(`${MAX_LEVELS} levels`);
  }
}

/** The tree of a document, which hangs from the node whose text it is. */
export function readTree(kind: 'JSON' | 'XML', text: string, parent: TreeNode, values: ValueBudget): TreeNode {
  const root: TreeNode = { name: '', text: '', children: [], parent };
  if (kind === 'JSON') fillFromJson(root, parseJson(text.trimStart(), values), 1);
  else fillFromXml(root, { attributes: {}, children: [parseMarkup(text.trimStart(), values)] }, 1);
  return root;
}

/** The nodes at any depth below `node` whose names match, without those below them. */
export function descendants(node: TreeNode, name: RegExp): TreeNode[] {
  return node.children.flatMap((child) => (name.test(child.name) ? child : descendants(child, name)));
}
