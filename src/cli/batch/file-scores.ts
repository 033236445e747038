import type { FingerAssessment } from '../../assess/assessment.ts';
import { createScorer, type Scorer } from '../../assess/scorer.ts';
import type { Task } from '../../datasets/task.ts';
import type { DecodeOptions, StoredQuality } from '../../decode/index.ts';
import { fingerName } from '../../display/fingers.ts';
import type { Input } from '../../files/inputs.ts';
import { fingersAt, type Positioned } from '../../image/positions.ts';
import type { ModelFile } from '../../models/model-file.ts';
import { causeOf } from '../exit.ts';
import { type Failure, type FileImage, readImages } from '../io/image-files.ts';

/** All that a thread needs to score files, as plain data. */
export interface Settings extends Positioned {
  /** Absent for the default model, so that the others' code is not loaded. */
  model?: ModelFile;
  minScore?: number;
  decode: DecodeOptions;
}

/** One image, or one finger of a slap. */
export interface ScoreRow extends FingerAssessment {
  file: string;
  index: number;
  width: number;
  height: number;
  position?: number;
  /** The record's values for this finger, or for the whole image. */
  storedQuality?: StoredQuality[];
}

/** The rows of one file. A stray document has none. */
export type FileScores = (ScoreRow | Failure)[];

export async function scorerFor({ model, minScore }: Settings): Promise<Scorer> {
  return createScorer({ minScore, model: model && (await import('../../models/catalogue.ts')).loadModel(model) });
}

/** A row for each finger of a slap, or else one for the whole image. */
function imageScores(scorer: Scorer, { file, index, image }: FileImage, stated: Positioned): FileScores {
  const { width, height } = image;
  const position = stated.position ?? image.position;
  try {
    const whole = scorer.assess(image, stated);
    const oneIsDue = fingersAt(position).length === 1;
    const captures: FingerAssessment[] = whole.fingers?.length && !oneIsDue ? whole.fingers : [whole];
    return captures.map(({ ppi, ppiSource, model, modelVersion, score, grade, accept, hints, finger, box }) => {
      const stored = image.storedQuality?.filter(
        ({ position = finger }) => finger === undefined || position === finger,
      );
      return {
        file,
        index,
        width,
        height,
        ppi,
        ppiSource,
        model,
        score,
        grade,
        accept,
        hints,
        position,
        finger,
        box,
        modelVersion,
        storedQuality: stored?.length ? stored : undefined,
      };
    });
  } catch (error) {
    return [{ file, index, position, error: causeOf(error) }];
  }
}

async function scoreFiles(scorer: Scorer, inputs: Input[], settings: Settings): Promise<FileScores[]> {
  const scores: FileScores[] = [];
  for (const input of inputs) {
    const rows: FileScores = [];
    for await (const read of readImages(input, settings.decode)) {
      rows.push(...('error' in read ? [read] : imageScores(scorer, read, settings)));
    }
    scores.push(rows);
  }
  return scores;
}

export const SCORING: Task<Settings, Input, FileScores> = {
  name: 'score',
  async start(settings) {
    const scorer = await scorerFor(settings);
    return (inputs) => scoreFiles(scorer, inputs, settings);
  },
};

/** A row's file, with what tells it from the file's other `rows`: `card.an2 #3 (position 4, right ring)`, `slap.png [30,120 280x400]`. */
export function captureName(row: ScoreRow | Failure, rows: FileScores): string {
  const index = row.index !== undefined && rows[rows.length - 1].index !== 0 ? ` #${row.index}` : '';
  const finger = 'finger' in row && row.finger && fingerName(row.finger);
  const position = row.position ? ` (position ${row.position}${finger ? `, ${finger}` : ''})` : '';
  const box =
    !finger && 'box' in row && row.box ? ` [${row.box.x},${row.box.y} ${row.box.width}x${row.box.height}]` : '';
  return row.file + index + position + box;
}
