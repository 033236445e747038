// A template is one block with no pointers, so that it can be copied out and in: a header, a column of f32 for each of
// the minutiae's fields, their descriptors, and a map of the ridge flow. A minutia is known by its offset in a column.
import { MAX_MINUTIAE, TEMPLATE_COUNT } from './layout';
import { vectorBytes } from './vectors';

/** The flow map's columns and rows, as i32. */
export const MAP_COLUMNS = 4;
export const MAP_ROWS = 8;
/** The side of its cells in pixels, as f32. */
export const MAP_STEP = 12;

const COLUMN_BYTES = 4 * MAX_MINUTIAE;
/** Pixels from the map's top left corner. */
export const X = 16;
export const Y = X + COLUMN_BYTES;
/** The direction, as a unit vector. It is zero past the last minutia, so that those lanes agree with nothing. */
export const DX = Y + COLUMN_BYTES;
export const DY = DX + COLUMN_BYTES;
/** From 0 to 1. */
export const TRUST = DY + COLUMN_BYTES;
export const DESCRIPTORS = TRUST + COLUMN_BYTES;

/** A descriptor holds two i16 for each sample of the neighbours, two for each of the flow, and then the flow's trust. */
export const NEIGHBOUR_SAMPLES = 64;
export const FLOW_SAMPLES = 24;
export const DESCRIPTOR_FLOW = 4 * NEIGHBOUR_SAMPLES;
export const DESCRIPTOR_TRUST = DESCRIPTOR_FLOW + 4 * FLOW_SAMPLES;
export const DESCRIPTOR_BYTES = DESCRIPTOR_TRUST + 2 * FLOW_SAMPLES;
/** What stands for 1 in a descriptor. */
export const DESCRIPTOR_UNIT: f32 = 4096;

export function countOf(template: usize): i32 {
  return load<i32>(template, TEMPLATE_COUNT);
}

/** The bytes of a column that are in use, in whole vectors. */
export function spanOf(template: usize): i32 {
  return vectorBytes(countOf(template));
}

export function descriptorOf(template: usize, minutia: i32): usize {
  return template + DESCRIPTORS + (minutia >> 2) * DESCRIPTOR_BYTES;
}

export function mapOf(template: usize): usize {
  return descriptorOf(template, spanOf(template));
}
