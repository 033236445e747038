export { maskField } from './mask-field';
export { enhanceRidges, findMinutiae } from './ridges';
