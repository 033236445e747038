// What the search for fingers shares with TypeScript. Lengths are in the survey's cells of 0.4 mm.

/** The mask's network gives one value for every second cell of every second row. */
export const STEP = 2;

/** A peak is four f32: its column, its row, its depth in the pad, and how well the ridges circle it. */
export const PEAK_FIELDS = 4;
/** Depth counts up to 4.8 mm, which a little finger reaches. Deeper in, a core alone makes a peak. */
export const FULL_DEPTH = 12;
/** A clear core, which circles by about 0.4, counts as much as a third of that. */
export const CORE_WEIGHT = 10;

/** An ellipse is five f32: its centre, and the weights of x², xy and y² in the squared distance from it, in sigmas. */
export const ELLIPSE_FIELDS = 5;
/**
 * The sums over an ellipse's cells are 16 f32, with x and y taken from its centre: 1, x, y and weighted Circling;
 * x², xy, y² and a gap; where ridges can be traced, 1, FlowCos, FlowSin and a gap; and the greatest -x, -y, x and y.
 */
export const SUM_FIELDS = 16;
