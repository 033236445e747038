import type { DecodeInput } from '../decode/index.ts';
import { quotesImage } from '../decode/text.ts';
import { formParts } from './form.ts';
import type { Field } from './parameters.ts';
import { invalidRequest, type Refusal } from './refusal.ts';

export interface Upload {
  /** At least one. Only a form can hold more. */
  files: DecodeInput[];
  query: Field[];
  /** A form's or a JSON body's fields, without its files. */
  fields: Field[];
}

type Body = Omit<Upload, 'query'>;

/** Parsed, a JSON text of nothing but small values takes twenty times its size. An upload needs only a few. */
const MAX_JSON_VALUES = 1000;

/** `fetch` and `curl` send JSON under another content type unless they are told. No image starts like this. */
const JSON_START = /^\s*\{\s*"\w+"\s*:/;

function noFile(): Refusal {
  return invalidRequest('expected a file in the form, or base64 in a field named "image", but got neither');
}

function jsonFields(body: Uint8Array): Record<string, unknown> {
  const text = new TextDecoder().decode(body);
  if (text.split(/[,[{]/, MAX_JSON_VALUES + 1).length > MAX_JSON_VALUES) {
    throw invalidRequest(`expected { "image": "<base64>" }, but got JSON of more than ${MAX_JSON_VALUES} values`);
  }
  try {
    const parsed = JSON.parse(text);
    const fields = typeof parsed === 'object' ? Object(parsed) : {};
    // A scanner service's answer, posted as it came, is the file. Its members are no fields of the request.
    return typeof fields.image !== 'string' && quotesImage(text) ? { image: text } : fields;
  } catch (error) {
    // The parser's whole message would quote the body.
    const place = / at position \d+/.exec((error as Error).message)?.[0] ?? '';
    throw invalidRequest(`expected JSON such as { "image": "<base64>" }, but the body breaks JSON's syntax${place}`);
  }
}

function jsonBody(body: Uint8Array): Body {
  const { image, ...fields } = jsonFields(body);
  if (typeof image !== 'string') throw noFile();
  return { files: [image], fields: Object.entries(fields) };
}

function formBody(body: Uint8Array, type: string): Body {
  // A browser sends a file input that was left empty as a file of no bytes.
  const parts = formParts(body, type).filter(({ bytes }) => bytes.length > 0);
  const named = (name?: string): Uint8Array[] => parts.filter(({ field }) => field === name).map(({ bytes }) => bytes);
  const files = [named(undefined), named('image')].find(({ length }) => length > 0);
  if (!files) throw noFile();
  const fields = parts.flatMap(({ field, bytes }): Field[] =>
    field === undefined || field === 'image' ? [] : [[field, new TextDecoder().decode(bytes)]],
  );
  return { files, fields };
}

/** The files in a request's body, its other fields, and its query without the `ignored` names. */
export function parseUpload(request: Request, body: Uint8Array, ignored: string[] = []): Upload {
  const query = [...new URL(request.url).searchParams].filter(([name]) => !ignored.includes(name));
  const type = request.headers.get('content-type') ?? '';
  if (/^multipart\/form-data/i.test(type)) return { query, ...formBody(body, type) };
  const head = new TextDecoder().decode(body.subarray(0, 64));
  const isJson = /^application\/([\w.-]+\+)?json/i.test(type) || JSON_START.test(head);
  return { query, ...(isJson ? jsonBody(body) : { files: [body], fields: [] }) };
}
