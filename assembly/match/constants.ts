// The matcher's constants. Lengths are pixels at 500 ppi. Those without another origin come from a search on the five
// benchmark sets that docs/matching.md marks.

// Descriptors

/** The radius within which a descriptor samples the neighbouring minutiae. */
export const NEIGHBOUR_RADIUS: f32 = 80;
/** How far from a sample a neighbour still counts there. */
export const NEIGHBOUR_REACH: f32 = 26;
/** Added to the squared length before it is made 1, so that one lone neighbour is not a full description. */
export const NEIGHBOUR_FLOOR: f32 = 1;
/** The radius within which a descriptor samples the ridge flow. */
export const FLOW_RADIUS: f32 = 70;
/** The flow's weight in a likeness, where the neighbours have 1. */
export const FLOW_WEIGHT: f32 = 1.5;
/** The cosine of twice the angle between two flows that speaks neither for nor against. */
export const FLOW_NEUTRAL: f32 = 0.7;
/** The coherence from which a minutia or the flow is fully trusted. */
export const FULL_COHERENCE: f32 = 0.8;
/** The share of a minutia's mean likeness to all others that is taken off, since a common pattern tells little. */
export const COMMONNESS_SHARE: f32 = 0.5;

// Seeds

/** The alignments that are tried. */
export const SEEDS: i32 = 3;
/** Two pairs agree if one puts the other within this distance, widened by a share of the way between them. */
export const SEED_TOLERANCE: f32 = 12;
export const SEED_STRETCH: f32 = 0.2;
/** The cosine of the largest angle between their two rotations. */
export const SEED_COSINE: f32 = 0.85;

// Alignment

/** Rounds of fitting and pairing for each seed. */
export const ROUNDS: i32 = 3;
/** The length that a minutia's direction counts as when a rotation is fitted. */
export const LEVER: f32 = 20;
/** The distance at which a pair's pull on the skin has fallen to a quarter. */
export const SKIN_REACH: f32 = 60;
/** The weight of pairs that it takes to pull the skin half of their way. */
export const SKIN_STIFFNESS: f32 = 0.1;
/** The farthest that two minutiae may lie to be paired: while the alignment grows, and in the last round. */
export const GROWING_TOLERANCE: f32 = 20;
export const FINAL_TOLERANCE: f32 = 14;
/** The cosine of the largest angle between their directions. */
export const PAIR_COSINE: f32 = 0.8;
/** What a pair weighs by its place alone, beside its likeness. */
export const PLACE_WEIGHT: f32 = 0.2;
