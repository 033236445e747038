import { reconstructWsq } from '../../kernels/wsq.ts';
import type { Job, Picture } from '../codec.ts';
import { damaged } from '../faults.ts';
import { isStandard, synthesisTaps } from './filters.ts';
import { readSegments, WSQ } from './segments.ts';
import { layOutSubbands } from './subbands.ts';

export function readWsq(bytes: Uint8Array, { kernels, budget }: Job): Picture {
  const { frame, filters, quantiser, blocks, ppi } = readSegments(bytes, budget);
  const { width, height, scale, shift } = frame;
  const { root, coefficients } = layOutSubbands(width, height, quantiser);
  const taps = { taps: synthesisTaps(filters), evenTaps: filters.even, standardTaps: isStandard(filters) };
  const data = reconstructWsq(kernels, { root, coefficients, blocks, ...taps, scale, shift });
  if (!data)
    throw damaged(WSQ, `its blocks do not decode to the ${coefficients} coefficients of ${width}x${height} pixels`);
  return { data, width, height, density: ppi ? [ppi, ppi] : undefined };
}
