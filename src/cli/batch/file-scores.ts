import type { Assessment } from '../../assess/assessment.ts';
import { createScorer, type Scorer } from '../../assess/scorer.ts';
import type { Task } from '../../datasets/task.ts';
import type { DecodeOptions, StoredQuality } from '../../decode/index.ts';
import type { Input } from '../../files/inputs.ts';
import { reportImage } from '../../handler/report.ts';
import type { Box } from '../../image/image.ts';
import type { ModelFile } from '../../models/model-file.ts';
import { causeOf } from '../exit.ts';
import { type Failure, type FileImage, readImages } from '../io/image-files.ts';

/** All that a thread needs to score files, as plain data. */
export interface Settings {
  /** Absent for the default model, so that the others' code is not loaded. */
  model?: ModelFile;
  minScore?: number;
  decode: DecodeOptions;
}

/** One image, or one finger of a slap. */
export interface ScoreRow extends Assessment {
  file: string;
  index: number;
  width: number;
  height: number;
  position?: number;
  box?: Box;
  /** The whole image's. */
  storedQuality?: StoredQuality[];
}

/** The rows of one file. A stray document has none. */
export type FileScores = (ScoreRow | Failure)[];

export async function scorerFor({ model, minScore }: Settings): Promise<Scorer> {
  return createScorer({ minScore, model: model && (await import('../../models/catalogue.ts')).loadModel(model) });
}

/** A row for each finger of a slap, or else one for the whole image. */
function imageScores(scorer: Scorer, { file, index, image }: FileImage): FileScores {
  const { width, height, position, storedQuality } = image;
  try {
    const whole = reportImage(scorer, image);
    const captures: (Assessment & { box?: Box })[] =
      whole.fingers && whole.fingers.length > 1 ? whole.fingers : [whole];
    return captures.map(({ ppi, ppiSource, model, modelVersion, score, grade, accept, hints, box }) => {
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
        box,
        modelVersion,
        storedQuality,
      };
    });
  } catch (error) {
    return [{ file, index, position, error: causeOf(error) }];
  }
}

async function scoreFiles(scorer: Scorer, inputs: Input[], options: DecodeOptions): Promise<FileScores[]> {
  const scores: FileScores[] = [];
  for (const input of inputs) {
    const rows: FileScores = [];
    for await (const read of readImages(input, options)) {
      rows.push(...('error' in read ? [read] : imageScores(scorer, read)));
    }
    scores.push(rows);
  }
  return scores;
}

export const SCORING: Task<Settings, Input, FileScores> = {
  name: 'score',
  async start(settings) {
    const scorer = await scorerFor(settings);
    return (inputs) => scoreFiles(scorer, inputs, settings.decode);
  },
};

/** A row's file, with what tells it from the file's other `rows`: `card.an2 #3 (position 4)`, `slap.png [30,120 280x400]`. */
export function captureName(row: ScoreRow | Failure, rows: FileScores): string {
  const index = row.index !== undefined && rows[rows.length - 1].index !== 0 ? ` #${row.index}` : '';
  const position = row.position ? ` (position ${row.position})` : '';
  const box = 'box' in row && row.box ? ` [${row.box.x},${row.box.y} ${row.box.width}x${row.box.height}]` : '';
  return row.file + index + position + box;
}
