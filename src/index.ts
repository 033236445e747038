export type { Assessment, Finger, FingerAssessment, Maps } from './assess/assessment.ts';
export { HINT_TEXT, type Hint } from './assess/hints.ts';
export {
  createLiveCapture,
  type LiveCapture,
  type LiveCaptureOptions,
  type LiveStatus,
  type ScoredFrame,
} from './assess/live-capture.ts';
export { qualityBlock } from './assess/quality-block.ts';
export { type AssessOptions, createScorer, type Scorer, type ScorerOptions } from './assess/scorer.ts';
export type { Grade } from './classifiers/classifier.ts';
export { type ErrorCode, RidgescoreError } from './error.ts';
export type { BlockMap } from './features/feature-set.ts';
export type { Minutia } from './features/minutia.ts';
export { toXyt } from './features/xyt.ts';
export type { Box, GreyImage, Image, ImageInput } from './image/image.ts';
export type { Positioned } from './image/positions.ts';
export type { PpiSource } from './image/resolution.ts';
export type { Model } from './models/model.ts';
export type { ModelFile } from './models/model-file.ts';
