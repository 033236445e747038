export { centreX, centreY, circling, coreX, coreY } from './core';
export { contrast } from './foreground';
export { ghostArea } from './ghost';
export { grainX, grainY, sharpness } from './grain';
export { at as planeAt, columns, pitch, productSum, rows, weightedSum } from './grid';
export { cues, sureness } from './mask';
export { traceOutline } from './outline';
export { survey } from './survey';
