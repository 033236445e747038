import { createHandler } from '../../src/handler/index.ts';
import { describedBy } from './described.ts';

export const JSON_TYPE = { 'content-type': 'application/json' };
const expectDescribed = describedBy();

/** The handler's status and answer, which is held to the OpenAPI description. */
export async function post(init, { query = '', handler = createHandler() } = {}) {
  const response = await handler(new Request(`http://localhost/${query}`, { method: 'POST', duplex: 'half', ...init }));
  const answer = await response.json();
  expectDescribed('/assess', response.status, answer);
  return { status: response.status, ...answer };
}

export const json = (value) => ({ body: JSON.stringify(value), headers: JSON_TYPE });

export function form(...entries) {
  const body = new FormData();
  for (const entry of entries) body.append(...entry);
  return { body };
}

/** A body that gives `chunk(i)` on each read, and ends when that is nothing. */
export function streamed(chunk) {
  const source = {
    reads: 0,
    async pull(controller) {
      const bytes = await chunk(source.reads++);
      return bytes ? controller.enqueue(bytes) : controller.close();
    },
  };
  return { source, body: new ReadableStream(source, { highWaterMark: 0 }) };
}
