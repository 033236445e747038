// The runtimes' own `formData()` copies a file several times, and takes any number of parts.
import {
  getMultipartBoundary,
  MultipartParseError,
  type MultipartPart,
  parseMultipart,
} from '@remix-run/multipart-parser';
import { invalidRequest } from './refusal.ts';

export interface FormPart {
  /** A field's name. A file has none. */
  field?: string;
  /** A view of the body. */
  bytes: Uint8Array;
}

function fieldOf(part: MultipartPart): string | undefined {
  try {
    return part.isFile ? undefined : part.name;
  } catch {
    // Its header is no UTF-8: older clients write a file's name in their own code page.
    return undefined;
  }
}

/** The parts of a multipart form, of which the parser takes 1,000. */
export function formParts(body: Uint8Array, contentType: string): FormPart[] {
  try {
    const options = { boundary: getMultipartBoundary(contentType) ?? '', maxFileSize: body.length };
    // A body that is given in one piece has each part in one piece.
    return Array.from(parseMultipart(body, options), (part) => ({
      field: fieldOf(part),
      bytes: part.content[0] ?? new Uint8Array(),
    }));
  } catch (error) {
    if (!(error instanceof MultipartParseError)) throw error;
    throw invalidRequest(
      `expected a multipart form with the boundary that the content type names, but the body is not one (${error.message})`,
    );
  }
}
