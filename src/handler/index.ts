import { createScorer, Scorer } from '../assess/scorer.ts';
import { sharedKernels } from '../kernels/load.ts';
import { Admission } from './admission.ts';
import { assessUpload } from './assess.ts';
import { readBody } from './body.ts';
import { discard } from './discard.ts';
import { enrolUpload } from './enrol.ts';
import { checkedLimits, type HandlerOptions } from './options.ts';
import { Refusal, refusalResponse } from './refusal.ts';
import { parseUpload } from './upload.ts';

export type { PersonReport } from '../enrol/person.ts';
export { openApiDescription } from './openapi.ts';
export { HANDLER_LIMITS, type HandlerLimits, type HandlerOptions } from './options.ts';
export type { ImageReport } from './report.ts';

/** Answers a POSTed image with its assessment. It stores and logs nothing. */
export function createHandler(options: HandlerOptions = {}): (request: Request) => Promise<Response> {
  const limits = checkedLimits(options);
  const admission = new Admission(limits.maxBufferedBytes);
  let { scorer } = options;

  async function answer(request: Request, body: Uint8Array): Promise<Response> {
    const upload = parseUpload(request, body, options.ignoreQuery);
    scorer ??= await createScorer();
    const { model, minScore } = await scorer;
    const route = new URL(request.url).pathname === options.enrolPath ? enrolUpload : assessUpload;
    // In the decoders' memory: a slap would grow a scorer's own by 20 MB.
    return route(upload, new Scorer(await sharedKernels(), model, minScore), limits);
  }

  return (request) =>
    admission
      .admit(limits.timeoutMs, async (lease) => {
        if (request.method !== 'POST')
          throw new Refusal('method-not-allowed', `expected POST, but got ${request.method}`);
        await readBody(request, limits.maxBytes, admission, lease);
        const body = await admission.turnToDecode(lease);
        return answer(request, body).finally(() => discard(body));
      })
      .catch(refusalResponse);
}
