export { compareTemplates } from './compare';
export { makeTemplate } from './make';
