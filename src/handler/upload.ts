import type { DecodeInput, DecodeOptions } from '../decode/index.ts';
import { parseRawSize, RAW_SIZE } from '../decode/raw-size.ts';
import { quotesImage } from '../decode/text.ts';
import { Refusal } from './refusal.ts';

export interface Upload extends Pick<DecodeOptions, 'ppi' | 'raw'> {
  file: DecodeInput;
}

type Fields = Record<string, unknown>;

/** Parsed, a JSON text of nothing but small values takes twenty times its size. An upload needs only a few. */
const MAX_JSON_VALUES = 1000;

/** `fetch` and `curl` send JSON under another content type unless they are told. No image starts like this. */
const JSON_START = /^\s*\{\s*"\w+"\s*:/;

function invalid(message: string): Refusal {
  return new Refusal('invalid-request', message);
}

function jsonFields(body: Uint8Array): Fields {
  const text = new TextDecoder().decode(body);
  if (text.split(/[,[{]/, MAX_JSON_VALUES + 1).length > MAX_JSON_VALUES) {
    throw invalid(`expected { "image": "<base64>" }, but got JSON of more than ${MAX_JSON_VALUES} values`);
  }
  try {
    const fields: Fields = Object(JSON.parse(text));
    // A scanner service's answer, posted as it came, is the file. Its members are no fields of the request.
    return typeof fields.image !== 'string' && quotesImage(text) ? { image: text } : fields;
  } catch (error) {
    // The parser's whole message would quote the body.
    const place = / at position \d+/.exec((error as Error).message)?.[0] ?? '';
    throw invalid(`expected JSON such as { "image": "<base64>" }, but the body breaks JSON's syntax${place}`);
  }
}

async function formFields(body: Uint8Array<ArrayBuffer>, type: string): Promise<Fields> {
  const form = await new Response(body, { headers: { 'content-type': type } }).formData().catch(() => {
    throw invalid('expected a multipart form with the boundary that the content type names, but the body is not one');
  });
  // A browser sends a file input that was left empty as a file of no bytes.
  const files = [...form.values()].filter((value): value is File => typeof value !== 'string' && value.size > 0);
  if (files.length > 1) throw invalid(`expected one file in the form, but got ${files.length}`);
  return { ...Object.fromEntries(form), ...(files[0] && { image: new Uint8Array(await files[0].arrayBuffer()) }) };
}

function numberField(fields: Fields, name: string): number | undefined {
  const value = fields[name] ?? '';
  if (value === '') return undefined;
  if (['number', 'string'].includes(typeof value) && Number.isFinite(Number(value))) return Number(value);
  throw invalid(`expected a number for "${name}"`);
}

/** The file in a request's body, and what its fields or the query string say about it. */
export async function parseUpload(request: Request, body: Uint8Array<ArrayBuffer>): Promise<Upload> {
  const type = request.headers.get('content-type') ?? '';
  const head = new TextDecoder().decode(body.subarray(0, 64));
  let fields: Fields = { image: body };
  if (/^multipart\/form-data/i.test(type)) fields = await formFields(body, type);
  else if (/^application\/([\w.-]+\+)?json/i.test(type) || JSON_START.test(head)) fields = jsonFields(body);
  const file = fields.image;
  if (typeof file !== 'string' && !(file instanceof Uint8Array)) {
    throw invalid('expected a file in the form, or base64 in a field named "image", but got neither');
  }

  fields = { ...Object.fromEntries(new URL(request.url).searchParams), ...fields };
  const ppi = numberField(fields, 'ppi');
  if (fields.raw === undefined) return { file, ppi };
  const raw = typeof fields.raw === 'string' && parseRawSize(fields.raw);
  if (!raw) throw invalid(`expected ${RAW_SIZE} for "raw"`);
  return { file, ppi, raw };
}
