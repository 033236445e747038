// Everything in a wrapper that could be an image, through the wrappers inside it.
import { RidgescoreError } from '../../error.ts';
import { fromBase64 } from '../base64.ts';
import { unsupported } from '../faults.ts';
import { formatOf, hasSignature } from '../signatures.ts';
import { quotesImage, textOf, wrapperKind } from '../text.ts';
import { isTransaction } from './ansi-nist-xml.ts';
import { tooLarge, ValueBudget } from './bounds.ts';
import { readTree, type TreeNode } from './tree.ts';

/** At its `node`: the bytes of a base64 string, a wrapper that cannot be opened, or else an ANSI/NIST-ITL transaction. */
export interface Payload {
  node: TreeNode;
  bytes?: Uint8Array;
  error?: RidgescoreError;
}

/** Wrappers within wrappers, the outermost too. A signed answer inside SOAP has three. */
const MAX_WRAPPERS = 6;
/** Shorter strings are names, hashes and dates. */
const MIN_CHARACTERS = 64;
/** A JSON Web Token has a header, a payload and a signature. An encrypted one has five parts. */
const SIGNED_PARTS = 3;

class Search {
  readonly payloads: Payload[] = [];
  readonly #values = new ValueBudget();

  /** Opens text of a `wrapperKind`. */
  open(text: string, node: TreeNode, depth: number): void {
    if (depth > MAX_WRAPPERS) throw tooLarge(`${MAX_WRAPPERS} wrappers, one inside the other`);
    const kind = wrapperKind(text);
    if (kind === 'JSON' || kind === 'XML') {
      this.#visit(readTree(kind, text, node, this.#values), depth);
      return;
    }
    const parts = text.split('.', SIGNED_PARTS + 1);
    if (parts.length > SIGNED_PARTS) throw unsupported('the token', 'an encrypted payload');
    this.#look(parts[1], node, depth);
  }

  #visit(node: TreeNode, depth: number): void {
    if (isTransaction(node)) {
      this.payloads.push({ node });
      return;
    }
    this.#look(node.text, node, depth);
    for (const child of node.children) this.#visit(child, depth);
  }

  /** Whether the text is a wrapper. A fault in one that holds no image is none of the file's. */
  #opened(text: string, node: TreeNode, depth: number): boolean {
    if (!wrapperKind(text)) return false;
    try {
      this.open(text, node, depth + 1);
    } catch (error) {
      if (!(error instanceof RidgescoreError) || error.code === 'too-large') throw error;
      if (!quotesImage(text)) return false;
      this.payloads.push({ node, error });
    }
    return true;
  }

  #look(text: string, node: TreeNode, depth: number): void {
    if (text.length < MIN_CHARACTERS || this.#opened(text, node, depth)) return;
    const bytes = fromBase64(text);
    if (!bytes) return;
    const inner = hasSignature(bytes) ? undefined : textOf(bytes);
    if (inner && this.#opened(inner, node, depth)) return;
    // Some services encode an image that is base64 already.
    const twice = inner && fromBase64(inner);
    this.payloads.push({ node, bytes: twice && formatOf(twice) ? twice : bytes });
  }
}

/** In the order of the text. */
export function payloadsOf(text: string): Payload[] {
  const search = new Search();
  search.open(text, { name: '', text: '', children: [] }, 1);
  return search.payloads;
}
