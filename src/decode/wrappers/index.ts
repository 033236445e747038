// The images in JSON, XML and tokens: every string that is base64 of a format that is read, or of pixels of a stated size.
import { RidgescoreError } from '../../error.ts';
import { MIN_PPI } from '../../image/resolution.ts';
import type { Part } from '../codec.ts';
import { isRecordFormat, partsOfFile } from '../containers.ts';
import { damaged, unsupported } from '../faults.ts';
import type { Budget } from '../limits.ts';
import { lostPart } from '../losses.ts';
import type { RawFormat } from '../raw.ts';
import { looksRandom, MIN_FRAME_BYTES, notAnImage, unknownFormat } from '../refusals.ts';
import { type Format, formatOf, otherFormatOf, otherRecordOf } from '../signatures.ts';
import { quotesImage, wrapperKind } from '../text.ts';
import { transactionParts } from './ansi-nist-xml.ts';
import { barePixels } from './bare-pixels.ts';
import { type Facts, factsOf } from './facts.ts';
import { type Payload, payloadsOf } from './payloads.ts';

/** Above keys, certificates and most templates, and below a compressed print. */
const MIN_IMAGE_BYTES = 4096;
/** SHA-512's, with a name before it. */
const MAX_HASH_BYTES = 80;

/** What a payload turns out to be. Only one of these is set, and none for a key, a hash or a note. */
interface Finding {
  /** Images, or the losses of what are surely images. */
  parts?: Part[];
  /** An image that is likely no capture. */
  asides?: Part[];
  /** Why what may be an image cannot be read. */
  doubt?: RidgescoreError;
  /** What it is, where it is known to be no fingerprint image. */
  other?: string;
}

/** What a record says of its own image outranks what the wrapper says. */
function described(part: Part, { position, density }: Facts): Part {
  return {
    ...part,
    position: part.position || (position ?? part.position),
    density: part.density && part.density[0] >= MIN_PPI ? part.density : density,
  };
}

function pictures(parts: Part[], facts: Facts, onlyFingers = false): Finding {
  const found = parts.map((part) => described(part, facts));
  if (onlyFingers || (facts.subject ?? 'finger') === 'finger') return { parts: found };
  return facts.subject === 'aside' ? { asides: found } : { other: 'a face or an iris' };
}

async function fileFinding(bytes: Uint8Array, format: Format, facts: Facts, budget: Budget): Promise<Finding> {
  const onlyFingers = format === 'wsq' || isRecordFormat(format);
  try {
    return pictures(await partsOfFile(bytes, format, budget), facts, onlyFingers);
  } catch (error) {
    if ((error as RidgescoreError).code === 'not-an-image') return { other: 'a record with no fingerprint image' };
    return pictures([lostPart(error)], facts, onlyFingers);
  }
}

/** Bytes that are neither a file that is read nor pixels of a known size. */
function unreadFinding(bytes: Uint8Array, facts: Facts, what: string): Finding {
  const { width = 0, height = 0, encrypted, template, subject } = facts;
  if (template || subject === 'other') return { other: template ? 'a template' : 'a face or an iris' };
  if (subject === 'aside') return {};
  const format = otherFormatOf(bytes);
  if (encrypted && !format && bytes.length > MAX_HASH_BYTES) {
    const error = unsupported(what, 'encrypted data');
    return looksRandom(bytes) ? pictures([lostPart(error)], facts) : { doubt: error };
  }
  if (format) return { doubt: unsupported(what, `a file in another format (${format})`) };
  if (bytes.length < (width * height > 0 ? MIN_FRAME_BYTES : MIN_IMAGE_BYTES)) return {};
  if (looksRandom(bytes)) return { doubt: unsupported(what, 'data that is encrypted or compressed in an unknown way') };
  if (!width || !height) {
    const message = `${what} has ${bytes.length} bytes in an unknown format; bare pixels need their size, beside them or given`;
    return { doubt: new RidgescoreError('unsupported', message) };
  }
  const error = damaged(what, `expected ${width * height} bytes for ${width}x${height}, but got ${bytes.length}`);
  return bytes.length < MIN_IMAGE_BYTES ? { doubt: error } : pictures([lostPart(error)], facts);
}

async function findingOf(payload: Payload, what: string, raw: RawFormat | undefined, budget: Budget): Promise<Finding> {
  const { node, bytes, error } = payload;
  if (error) return pictures([lostPart(error)], factsOf(node));
  if (!bytes) {
    const parts = transactionParts(node, budget);
    return parts.length > 0 ? { parts } : { other: 'an ANSI/NIST-ITL transaction with no Type-4 or Type-14 image' };
  }
  const [format, other, facts] = [formatOf(bytes), otherRecordOf(bytes), factsOf(node)];
  if (format) return fileFinding(bytes, format, facts, budget);
  if (other) return { other };
  const isPlain = !otherFormatOf(bytes) && !(facts.encrypted && looksRandom(bytes));
  const bare = isPlain && barePixels(bytes, facts, raw);
  return bare ? pictures([bare], facts) : unreadFinding(bytes, facts, what);
}

/** Text that cannot be opened is a broken capture if it seems to hold an image, and otherwise any document. */
function openPayloads(text: string, kind: string): Payload[] {
  try {
    return payloadsOf(text);
  } catch (error) {
    if (!(error instanceof RidgescoreError) || error.code === 'unsupported' || quotesImage(text)) throw error;
    throw unknownFormat(`${kind} that shows no image and cannot be read (${error.message})`);
  }
}

export async function wrappedParts(text: string, raw: RawFormat | undefined, budget: Budget): Promise<Part[]> {
  const kind = wrapperKind(text);
  const [what, any] = [`the ${kind}`, kind === 'token' ? 'a token' : `${kind}`];
  const [parts, asides]: Part[][] = [[], []];
  let [doubt, other]: [RidgescoreError?, string?] = [];
  for (const payload of openPayloads(text, any)) {
    const finding = await findingOf(payload, what, raw, budget);
    parts.push(...(finding.parts ?? []));
    asides.push(...(finding.asides ?? []));
    budget.checkImages(Math.max(parts.length, asides.length - parts.length));
    doubt ??= finding.doubt;
    other ??= finding.other;
  }
  if (parts.length > 0) return parts;
  if (doubt) throw doubt;
  if (asides.length > 0) return asides;
  if (other) throw notAnImage(`${any} that holds ${other}`);
  throw unknownFormat(`${any} with no image in it`);
}
