/** All decoding and scoring, off the page's thread. */
import { expose } from 'comlink';
import { MODEL_NAMES } from '../src/models/index.ts';
import { keepSteps, standing, takeFiles, takeSimulated } from './worker/enrolment.ts';
import { assess, scorerOf } from './worker/scoring.ts';
import { frame, startTouch } from './worker/touch.ts';

const api = {
  modelNames: (): readonly string[] => MODEL_NAMES,
  describe: async (model: string): Promise<string> => (await scorerOf(model)).model.file.description,
  assess,
  startTouch,
  frame,
  takeSimulated,
  takeFiles,
  keepSteps,
  standing,
};

export type Api = typeof api;
expose(api);
