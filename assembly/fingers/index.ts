export { claimCells, clearNeighbours } from './ellipses';
export { faintestLine } from './gap';
export { findPeaks } from './peaks';
export { addStains } from './stains';
