// LIBSVM, which fits the machines: ml-svm's own trainer has a sign error in its bound and does not converge.
import type { SvmKernel } from '../../../classifiers/svm-kernels.ts';
import { libsvmPackage } from './libsvm-package.ts';

export interface LibsvmModel {
  train(points: readonly number[][], labels: readonly number[]): void;
  predictOne(point: readonly number[]): number;
  /** The support vectors' places among the points. */
  getSVIndices(): number[];
  serializeModel(): string;
  free(): void;
}

export type Libsvm = new (options: Record<string, unknown>) => LibsvmModel;

export interface Setting {
  readonly kernel: SvmKernel;
  /** C, the cost of a point inside its margin. */
  readonly cost: number;
}

export interface Problem {
  readonly points: readonly number[][];
  /** Class numbers from 0, in rising order, since LIBSVM orders its classes as it meets them. */
  readonly labels: readonly number[];
  /** What each class multiplies the cost by. */
  readonly classWeights: readonly number[];
}

/** LIBSVM's numbers for its kernels are their places here. */
export const KERNEL_NAMES = ['linear', 'polynomial', 'rbf', 'sigmoid'] as const;

let loading: Promise<Libsvm> | undefined;

/**
 * libsvm-js dates from before Node had `fetch` or Deno and Bun had `self`. Seeing them, it takes the runtime for a
 * browser and tries to download its binary. It also adds a listener that ends the process on any rejection, silently.
 */
function requireLibsvm(): Promise<Libsvm> {
  const globals = Object.getOwnPropertyDescriptors(globalThis);
  const hidden = ['fetch', 'self'].filter((name) => name in globals);
  const listeners = process.listeners('unhandledRejection');
  try {
    for (const name of hidden) Reflect.deleteProperty(globalThis, name);
    return libsvmPackage() as Promise<Libsvm>;
  } finally {
    for (const name of hidden) Object.defineProperty(globalThis, name, globals[name]);
    for (const added of process.listeners('unhandledRejection')) {
      if (!listeners.includes(added)) process.off('unhandledRejection', added);
    }
  }
}

export function loadLibsvm(): Promise<Libsvm> {
  loading ??= requireLibsvm();
  return loading;
}

/** Fits the machines, hands them to `use`, and frees them. */
export function withFitted<Result>(
  libsvm: Libsvm,
  { points, labels, classWeights }: Problem,
  { kernel: { name, ...parameters }, cost }: Setting,
  use: (model: LibsvmModel) => Result,
): Result {
  // LIBSVM warns of a weight for a class that it did not meet.
  const weight = Object.fromEntries([...new Set(labels)].map((label) => [label, classWeights[label]]));
  const model = new libsvm({ kernel: KERNEL_NAMES.indexOf(name), ...parameters, cost, weight, quiet: true });
  try {
    model.train(points, labels);
    return use(model);
  } finally {
    model.free();
  }
}
