import type { Command } from '../command.ts';

/** Each command's summary and its module, which exports `run` and loads only when called. Scoring needs no name. */
export const COMMANDS: Record<string, [summary: string, load: () => Promise<{ run: Command }>]> = {
  enrol: ["Keep the best of each finger from one person's captures", () => import('./enrol.ts')],
  features: ['Print the named measures of each image', () => import('./features.ts')],
  train: ['Fit a model to your own labelled or matched images', () => import('./train.ts')],
  evaluate: ["Judge a model or any other score by a matcher's errors", () => import('./evaluate.ts')],
  pairs: ['Match a folder of images, to make pairs.csv', () => import('./pairs.ts')],
  reproduce: ["Rerun a paper's experiments on labelled images", () => import('./reproduce.ts')],
  minutiae: ["Write each image's minutiae as an NBIS .xyt file", () => import('./minutiae.ts')],
  convert: ['Write images as WSQ, PNG or an ISO/IEC 19794-4 record', () => import('./convert.ts')],
  reconstruct: ["Make a 3D finger from two cameras' pictures", () => import('./reconstruct.ts')],
  unwrap: ['Unroll a 3D scan of a finger into an image', () => import('./unwrap.ts')],
  report: ['Write an HTML page that sums up a batch', () => import('./report.ts')],
  stream: ["Answer a scanner's frames on standard input, for live capture", () => import('./stream.ts')],
  serve: ['Serve the demo page and an HTTP endpoint', () => import('./serve.ts')],
};
