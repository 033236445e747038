import type { Scorer } from '../assess/scorer.ts';
import { decodeEach, type Limits } from '../decode/index.ts';
import type { Image } from '../image/image.ts';
import { checkSize } from '../image/limits.ts';
import { WORKING_PPI } from '../image/resolution.ts';
import { discard } from './discard.ts';
import { ASSESS_PARAMETERS, readParameters } from './parameters.ts';
import { invalidRequest, jsonResponse } from './refusal.ts';
import { type ImageReport, reportImage } from './report.ts';
import type { Upload } from './upload.ts';

/** A low resolution multiplies the pixels that are worked on. */
export function workingSize({ width, height, ppi = WORKING_PPI }: Image): [width: number, height: number] {
  return [Math.round((width * WORKING_PPI) / ppi), Math.round((height * WORKING_PPI) / ppi)];
}

/** Answers an upload of one file. The worst image speaks for a record, so `accept` holds only if it holds for each. */
export async function assessUpload(upload: Upload, scorer: Scorer, limits: Limits): Promise<Response> {
  const { files } = upload;
  if (files.length > 1) throw invalidRequest(`expected one file in the form, but got ${files.length}`);
  const { ppi, raw, minScore, position, absent } = readParameters(ASSESS_PARAMETERS, upload, scorer);
  const images: (ImageReport | { position?: number; error: { code: string; message: string } })[] = [];
  let worst: ImageReport | undefined;
  let error: { code: string; message: string } | undefined;
  for await (const entry of decodeEach(files[0], { ppi, raw, limits })) {
    if (entry.error?.code === 'out-of-memory') throw entry.error;
    if (entry.error) {
      const { code, message } = entry.error;
      error ??= { code, message: `image ${images.length} of the record: ${message}` };
      images.push({ position: entry.position, error: { code, message } });
      continue;
    }
    checkSize(...workingSize(entry), limits.maxPixels);
    const report = reportImage(scorer, entry, { minScore, position, absent });
    discard(entry.data);
    if (!worst || (report.accept === worst.accept ? report.score < worst.score : worst.accept)) worst = report;
    images.push(report);
  }
  if (error) return jsonResponse({ error, images }, 422);
  return jsonResponse({ ...worst, images: images.length > 1 ? images : undefined });
}
