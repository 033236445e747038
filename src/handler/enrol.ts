import type { Scorer } from '../assess/scorer.ts';
import { decodeEach, type Limits } from '../decode/index.ts';
import { Budget } from '../decode/limits.ts';
import { enrolPerson, positionOfFile } from '../enrol/person.ts';
import { workingSize } from './assess.ts';
import { ENROL_PARAMETERS, type Field, readParameters } from './parameters.ts';
import { invalidRequest, jsonResponse } from './refusal.ts';
import type { Upload } from './upload.ts';

/** Answers an upload of one person's captures. The limits on a file's images hold for all the files together. */
export async function enrolUpload(upload: Upload, scorer: Scorer, limits: Limits): Promise<Response> {
  const { files } = upload;
  // A form may have a position beside each file.
  const listed = upload.fields.filter(([name]) => name === 'position').map(([, value]) => value);
  const fields = upload.fields.map(([name, value]): Field => [name, name === 'position' ? listed.join() : value]);
  const stated = readParameters(ENROL_PARAMETERS, { ...upload, fields }, scorer);
  const { ppi, raw, position: positions, absent, expect, minScore } = stated;
  const budget = new Budget(limits);
  budget.checkImages(files.length);
  const captures = [];
  for (const [file, input] of files.entries()) {
    const position = positionOfFile(positions, file, files.length);
    let index = 0;
    for await (const entry of decodeEach(input, { ppi, raw, limits })) {
      if (entry.error) throw entry.error;
      if (position && index > 0) throw invalidRequest(`expected one image for "position", but file ${file} holds more`);
      budget.checkImages(captures.length + 1);
      const [width, height] = workingSize(entry);
      budget.spend(Math.max(width, entry.width), Math.max(height, entry.height));
      captures.push({ file, index: index++, image: { ...entry, position: position ?? entry.position } });
    }
  }
  const held = { model: scorer.model, minScore: minScore ?? scorer.minScore };
  return jsonResponse((await enrolPerson(captures, { scorer: held, absent, expect })).report);
}
