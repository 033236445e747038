/** Each kernel that a job calls, beside the floor for any measure of ridges: one Sobel pass over the image. */
import { instantiate } from '@assemblyscript/loader';
import { Scorer } from '../src/assess/scorer.ts';
import { Budget } from '../src/decode/limits.ts';
import { readWsq } from '../src/decode/wsq/index.ts';
import type { GreyImage } from '../src/image/image.ts';
import { binary } from '../src/kernels/binaries/kernels.ts';
import { loadFrame } from '../src/kernels/frame.ts';
import { Kernels } from '../src/kernels/kernels.ts';
import { featureSet, loadModel } from '../src/models/index.ts';
import { rescaled } from '../synth/index.ts';
import { encoders, rgba } from './encoders.ts';
import { figure, median, printTable, timeEach } from './harness.ts';
import { usualPrints } from './images.ts';

const PASSES = 9;
/** Calls shorter than this share of the floor are bookkeeping. */
const MIN_SHARE = 0.02;

/** Kernels that add each call's milliseconds to `spent`, under the export's name. */
async function timedKernels(spent: Map<string, number>): Promise<Kernels> {
  const exports: Record<string, unknown> = { ...(await instantiate(binary())).exports };
  for (const [name, kernel] of Object.entries(exports)) {
    if (typeof kernel !== 'function' || ['alloc', 'mark', 'release'].includes(name)) continue;
    exports[name] = (...args: number[]): unknown => {
      const start = performance.now();
      const result = kernel(...args);
      spent.set(name, (spent.get(name) ?? 0) + performance.now() - start);
      return result;
    };
  }
  return new Kernels(exports);
}

function sobelPass(kernels: Kernels, image: GreyImage): void {
  kernels.scoped(() => {
    const { pixels, stride, width, height } = loadFrame(kernels, image);
    const [columns, rows] = [width >> 3, height >> 3];
    kernels.exports.gradientSums(pixels, stride, columns, rows, kernels.alloc(16 * columns * rows));
  });
}

export async function run(): Promise<void> {
  const spent = new Map<string, number>();
  const kernels = await timedKernels(spent);
  const prints = await usualPrints(8);
  const fine = prints.map((print) => ({ ...rescaled(print, 2), ppi: 1000 }));
  const colour = prints.map(rgba);
  const wsq = await Promise.all(prints.map(encoders().get('WSQ') ?? (() => undefined)));
  const scorer = new Scorer(kernels, loadModel('default'), 0);
  const features = (set: string): ((i: number) => unknown) => {
    const extractor = featureSet(set);
    return (i) => scorer.features(prints[i], extractor);
  };
  const jobs: Record<string, (i: number) => unknown> = {
    'Sobel pass': (i) => sobelPass(kernels, prints[i]),
    default: (i) => scorer.assess(prints[i]),
    '1000 ppi': (i) => scorer.assess(fine[i]),
    RGBA: (i) => scorer.assess(colour[i]),
    WSQ: (i) => wsq[i] && readWsq(wsq[i], { kernels, budget: new Budget() }),
    minutiae: (i) => scorer.minutiae(prints[i]),
    xie2010: features('xie2010'),
    'gabor-c4': features('gabor-c4'),
    'hog-4': features('hog-4'),
  };

  const places = prints.map((_, i) => i);
  const timings = new Map<string, { job: string; ms: number }>();
  for (const [job, call] of Object.entries(jobs)) {
    await timeEach(places, call, 0);
    const passes = Array.from({ length: PASSES }, () => {
      spent.clear();
      places.forEach(call);
      return new Map(spent);
    });
    for (const name of spent.keys()) {
      const ms = median(passes.map((pass) => pass.get(name) ?? 0)) / prints.length;
      if (!timings.has(name)) timings.set(name, { job, ms });
    }
  }
  const floor = timings.get('gradientSums')?.ms ?? Number.NaN;
  const rows = [...timings]
    .filter(([, { ms }]) => ms >= MIN_SHARE * floor)
    .map(([name, { job, ms }]) => [`\`${name}\``, job, ms, figure(ms / floor, '×')]);
  printTable('Kernels on a usual print, 640x480', ['Kernel', 'In', 'ms', 'Against the Sobel pass'], rows);
}
