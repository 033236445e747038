import { passBand } from './band';
import { judgeClarity } from './clarity';
import { findCore } from './core';
import { findDislocations } from './dislocations';
import { traceFlow } from './flow';
import { findForeground } from './foreground';
import { measureGhost } from './ghost';
import { measureGrain } from './grain';
import { allocGrid, columns, rows } from './grid';
import { findMask } from './mask';
import { sumMoments } from './moments';
import { demodulate } from './phase';
import { measureShading } from './shading';

/**
 * Fills every plane for a frame at 500 ppi. The grid is centred on it, so that a turned image gets the same cells.
 * Each stage's file starts with the planes that it reads and writes, and a test holds it to that.
 */
export function survey(frame: usize, width: i32, height: i32, stride: i32, maskWeights: usize, prior: f32): void {
  allocGrid(width, height);
  const pixels = frame + ((height - 8 * rows) >> 1) * stride + ((width - 8 * columns) >> 1);
  passBand(pixels, stride);
  sumMoments();
  findMask(maskWeights, prior);
  findForeground();
  measureGhost();
  traceFlow();
  demodulate();
  findDislocations();
  measureShading();
  findCore();
  judgeClarity();
  measureGrain(pixels, stride);
}
