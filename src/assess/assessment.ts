import type { Grade } from '../classifiers/classifier.ts';
import type { Box, GreyImage } from '../image/image.ts';
import type { PpiSource } from '../image/resolution.ts';
import type { Hint } from './hints.ts';

/** The cells behind a score, row by row. Cell (0, 0) has its top left corner at (`x`, `y`). All lengths are in the caller's pixels. */
export interface Maps {
  x: number;
  y: number;
  cellSize: number;
  columns: number;
  rows: number;
  /** 1 on the print, 0 off it. */
  foreground: Uint8Array;
  /** The ridges' direction in radians, from 0 (along x) to pi, turning toward y, which points down. */
  orientation: Float32Array;
  /** From 0 to 1. */
  quality: Float32Array;
  /** Where the ridges curve most. Absent when there is no print. */
  core?: { x: number; y: number };
}

export interface Assessment {
  /** An integer from 0 to 100. Higher matches better. */
  score: number;
  grade: Grade;
  /** Whether to keep the capture. */
  accept: boolean;
  /** What to do for a better capture, the most useful first. A rejected capture has at least one. */
  hints: Hint[];
  model: string;
  modelVersion: string;
  /** The resolution that the image was taken to have. */
  ppi: number;
  ppiSource: PpiSource;
  /** Present when asked for. */
  maps?: Maps;
  /** Which finger this is about, where a position says: 1 to 5 from the right thumb, and 6 to 10 from the left. */
  finger?: number;
  /** Where there are several fingers, or should be: each by itself, from left to right. */
  fingers?: FingerAssessment[];
}

/** One of several fingers. Its maps are in its box's pixels. One that is missing has no box. */
export interface FingerAssessment extends Assessment {
  box?: Box;
}

/** One finger cut out of an image, with its place there. */
export interface Finger extends GreyImage {
  box: Box;
  /** Which finger it is, where the image's position says. */
  finger?: number;
}
