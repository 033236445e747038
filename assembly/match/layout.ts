// What the matcher's kernels share with src/kernels. Both sides import this file, so it holds plain constants only.

/** A template keeps its best minutiae up to this many, which bounds a comparison's time. A rolled print has about 150. */
export const MAX_MINUTIAE = 192;

/** A template starts with the i32 count of its minutiae. */
export const TEMPLATE_COUNT = 0;

/** `compareTemplates` gives one f32 for each of these, at these byte offsets. */
export const TALLY_WEIGHT = 0;
export const TALLY_CLOSENESS = 4;
export const TALLY_UNPAIRED = 8;
export const TALLY_OVERLAP = 12;
export const TALLY_BYTES = 16;
