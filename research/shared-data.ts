import { join, resolve } from 'node:path';

/** The benchmark prints and format samples. They may not be redistributed, so they lie outside the checkout. */
export const SHARED: string = resolve(process.env.RIDGESCORE_DATA ?? join(import.meta.dirname, '../../shared'));
