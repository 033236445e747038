// The survey's soft thresholds: each rises from 0 at its `_FROM` to 1 at its `_TO`, so that a shift of a pixel flips no cell.
// They define the `ridge` measures, which stored models weigh, so they are stated, not fitted. None decides a verdict.

/** Log odds either side of even within which the mask is unsure: from 27% to 73%. */
export const DOUBT = 1;

/** Greys by which the mean changes over two cells at an edge. Uneven light and pressure stay below the first. */
export const EDGE_STEP_FROM = 25;
export const EDGE_STEP_TO = 60;
/** That step against the amplitude. Where ridges begin, the mean moves by under twice their amplitude. */
export const EDGE_EXCESS_FROM = 2;
export const EDGE_EXCESS_TO = 3.2;
/** The share of edge nearby that takes a cell's say in the contrast away: one neighbour's worth. */
export const NEAR_EDGE = 0.15;

/** The amplitude against the print's, where skin touches. A platen's noise lies below the first. */
export const CONTACT_FROM = 0.15;
export const CONTACT_TO = 0.35;
/** The same where it touches firmly: over half. */
export const FIRM_FROM = 0.5;
export const FIRM_TO = 0.7;
/** The same for a ghost that is strong enough to matter. The ripples that WSQ leaves on a platen lie below the first. */
export const GHOST_FROM = 0.08;
export const GHOST_TO = 0.15;
/** The coherence of ridges. Noise averages the first over nine cells. */
export const COHERENT_FROM = 0.1;
export const COHERENT_TO = 0.4;
/** The share of coherent contact around a foreground cell: a majority. */
export const MAJORITY_FROM = 0.35;
export const MAJORITY_TO = 0.65;
/** The share of foreground around an interior cell. It is 0.5 on the outline and 0.9 two cells in. */
export const INTERIOR_FROM = 0.6;
export const INTERIOR_TO = 0.9;

/** Three grades of purity, which overlap and span it from noise, under 0.15, to the best sensors' ridges. */
export const TRACEABLE_FROM = 0.15;
export const TRACEABLE_TO = 0.45;
export const CLEAR_FROM = 0.2;
export const CLEAR_TO = 0.6;
export const PRISTINE_FROM = 0.4;
export const PRISTINE_TO = 0.75;
/** The change in amplitude, with half that in grey, against the amplitude. At the first, ridges all but end in two cells. */
export const CALM_FROM = 0.9;
export const CALM_TO = 0.3;

/** The circling of a core. Below the first lies an arch, whose place is the print's centre; a loop's is past the second. */
export const CORE_FROM = 0.05;
export const CORE_TO = 0.3;
/** The share of the greatest circling from which cells count toward the core's place. */
export const CORE_PEAK = 0.7;
