import { createScorer } from '../assess/scorer.ts';
import { Admission } from './admission.ts';
import { assessUpload } from './assess.ts';
import { readBody } from './body.ts';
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
  return (request) =>
    admission
      .admit(limits.timeoutMs, async (lease) => {
        if (request.method !== 'POST')
          throw new Refusal('method-not-allowed', `expected POST, but got ${request.method}`);
        await readBody(request, limits.maxBytes, admission, lease);
        const upload = await parseUpload(request, await admission.turnToDecode(lease), options.ignoreQuery);
        scorer ??= await createScorer();
        const answer = new URL(request.url).pathname === options.enrolPath ? enrolUpload : assessUpload;
        return answer(upload, await scorer, limits);
      })
      .catch(refusalResponse);
}
