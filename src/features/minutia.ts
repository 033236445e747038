/** A place where a ridge ends or forks. */
export interface Minutia {
  /** Whole pixels from the top left of the image. */
  x: number;
  y: number;
  /**
   * Whole degrees from 0 to 359, anticlockwise from the right as the image is seen. An ending points along its ridge,
   * and a bifurcation between its two branches.
   */
  angle: number;
  type: 'ending' | 'bifurcation';
  /** From 21 to 100: how well the ridges around it agree on a direction. */
  quality: number;
}
