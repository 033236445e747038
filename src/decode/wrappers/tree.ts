// JSON and XML as one kind of tree, so that one rule finds the images in both.
import { XmlElement, XmlText } from '@rgrove/parse-xml';
import { unfinished } from '../faults.ts';
import { MAX_LEVELS, syntaxFault, tooLarge, type ValueBudget } from './bounds.ts';
import { type Markup, parseMarkup } from './xml.ts';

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
  restore: Markup['restore'],
  level: number,
): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (!/^(xmlns|xsi)\b/.test(name)) addNode(node, localName(name), level).text = restore(value);
  }
  const firsts = new Map<string, TreeNode>();
  for (const child of children) {
    if (child instanceof XmlText) node.text += child.text;
    if (!(child instanceof XmlElement)) continue;
    const element = addNode(node, localName(child.name), level);
    const first = firsts.get(child.name);
    if (first) first.listed = element.listed = true;
    else firsts.set(child.name, element);
    fillFromXml(element, child, restore, level + 1);
  }
  node.text = restore(node.text).trim();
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

/** The tree of a document, which hangs from the node whose text it is. */
export function readTree(kind: 'JSON' | 'XML', text: string, parent: TreeNode, values: ValueBudget): TreeNode {
  const root: TreeNode = { name: '', text: '', children: [], parent };
  if (kind === 'JSON') fillFromJson(root, parseJson(text.trimStart(), values), 1);
  else {
    const markup = parseMarkup(text.trimStart(), values);
    fillFromXml(root, { attributes: {}, children: [markup.root] }, markup.restore, 1);
  }
  return root;
}

/** The nodes at any depth below `node` whose names match, without those below them. */
export function descendants(node: TreeNode, name: RegExp): TreeNode[] {
  return node.children.flatMap((child) => (name.test(child.name) ? child : descendants(child, name)));
}
