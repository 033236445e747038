export { blockSums } from './block-sums';
export { blurEroded, blurLight } from './blur';
export { columnSums, darkEdges, rowSum } from './lines';
export { countBelow, slantedBlock } from './slant';
