export { claimCells, clearNeighbours } from './ellipses';
export { findPeaks } from './peaks';
export { addStains } from './stains';
