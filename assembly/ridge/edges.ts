// A step in grey, such as the rim of a sensor's window, leaves a trace in the band as strong and as coherent as a ridge's.
import { blur, change, extent, pitch, read, write } from './grid';
import { Plane } from './plane';
import { EDGE_EXCESS_FROM, EDGE_EXCESS_TO, EDGE_STEP_FROM, EDGE_STEP_TO } from './ramps';
import { length, ramp, ratio, times } from './vector';

/** Marks the cells where the mean grey changes by much, and by more than ridges of their amplitude would make it. */
export function findEdges(): void {
  let i = 0;
  do {
    write(Plane.Slope, i, length(change(Plane.Grey, i, 4), change(Plane.Grey, i, pitch)));
    i += 16;
  } while (i < extent);
  blur(Plane.Slope, Plane.ScratchC, 1);
  i = 0;
  do {
    const step = read(Plane.ScratchC, i);
    const excess = ratio(step, read(Plane.Amplitude, i), 0.1);
    write(
      Plane.Edge,
      i,
      times(ramp(step, EDGE_STEP_FROM, EDGE_STEP_TO), ramp(excess, EDGE_EXCESS_FROM, EDGE_EXCESS_TO)),
    );
    i += 16;
  } while (i < extent);
}
