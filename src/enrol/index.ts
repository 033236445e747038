export { fingerName, positionName } from '../display/fingers.ts';
export { fingersAt } from '../image/positions.ts';
export {
  type AttemptResult,
  createEnrolment,
  type EnrolledFinger,
  type Enrolment,
  type EnrolmentOptions,
  type EnrolmentResult,
  type FingerVerdict,
} from './enrolment.ts';
export { type Comparison, createMatcher, type Matcher, type MatcherOptions } from './matcher.ts';
export type { Template } from './template.ts';
