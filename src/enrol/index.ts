export { type Comparison, createMatcher, type Matcher, type MatcherOptions } from './matcher.ts';
export type { Template } from './template.ts';
