// How the kernels lay out what they share with src/kernels. Both sides import this file, so it holds plain constants only.

/** Pixels by which a frame's outer pixels are repeated on every side. */
export const BORDER = 16;

/** `gradientSums` gives four i32 for each 8x8 cell. */
export const GRADIENT_CELL_BYTES = 16;

/** A 32x32 block holds three vectors, for gx², gy² and gx·gy. The lanes are top left, top right, bottom left, bottom right. */
export const QUADRANTS_BYTES = 48;

/** The side of the blocks that Donida Labati et al. segment, in pixels. */
export const LABATI_BLOCK = 16;

/** A minutia is eight f32, at these byte offsets. The last is spare. */
export const MINUTIA_BYTES = 32;
export const MINUTIA_X = 0;
export const MINUTIA_Y = 4;
/** Its direction, as a unit vector. */
export const MINUTIA_DX = 8;
export const MINUTIA_DY = 12;
/** The ridges that leave it: 1 or 3. */
export const MINUTIA_BRANCHES = 16;
/** From 0, for a false one, to 1. */
export const MINUTIA_QUALITY = 20;
/** The next minutia of its part of the image. */
export const MINUTIA_LINK = 24;

/** An image's tints are a square of this many bytes a side, whatever its shape. */
export const TINT_SIDE = 32;

/** The slanted block of ISO/IEC 29794-4, in pixels across the ridges and along them. */
export const SLANT_ACROSS = 32;
export const SLANT_ALONG = 16;
/** Its pixels' places have this many fractional bits, as in OpenCV's warpAffine, on which NFIQ 2's values depend. */
export const SLANT_BITS = 10;

/** A component of a JPEG scan is eight i32, at these byte offsets. The first is the address of its blocks or samples. */
export const JPEG_COMPONENT_BYTES = 32;
/** Bytes from one row of them to the next. */
export const JPEG_STRIDE = 4;
/** The blocks that it has in each of the scan's units, across and down. */
export const JPEG_ACROSS = 8;
export const JPEG_DOWN = 12;
export const JPEG_DC_CODES = 16;
export const JPEG_AC_CODES = 20;
/** The decoder's own. */
export const JPEG_PREDICTION = 24;
export const JPEG_DC_CONTEXT = 28;
/** A block is 64 i16. */
export const JPEG_BLOCK_BYTES = 128;
/** The contexts of one table for arithmetic coding, a byte each. */
export const JPEG_CONTEXTS = 255;

/** The mask's network has this many channels, each an i16, on cells of 16, 32, 64 and 128 pixels. */
export const MASK_CHANNELS = 16;
export const MASK_LEVELS = 4;
/** One of its maps has its columns and rows as i32, and its cells from this byte on. */
export const MASK_HEADER_BYTES = 32;
/** Its values have this many bits after the point, and its weights and biases this many. */
export const MASK_VALUE_BITS = 8;
export const MASK_WEIGHT_BITS = 10;
/** It gives four f32 for each cell: the log odds of these, and a spare. */
export const MASK_HEADS = 4;
/** The cell is on a finger's print or on its rim. */
export const HEAD_PRINT = 0;
/** It shows an earlier print beside the finger's. */
export const HEAD_GHOST = 1;
/** It is inside one finger's outline, flooded or not. */
export const HEAD_PAD = 2;

/** `findSeams` gives f32 at these byte offsets. Each of the first five is the four worst rows, the worst first. */
export const SEAMS_BYTES = 96;
/** By how much a row with print on both sides differs more from the last than its neighbours do: as a share, and in greys. */
export const SEAM_RATIOS = 0;
export const SEAM_EXCESSES = 16;
/** The same in greys, whatever lies on either side. */
export const SEAM_STEPS = 32;
/** At those steps, how far the ridges fail to run on, up to 1. */
export const SEAM_BREAKS = 48;
/** At those breaks, how much better they run on from somewhere else in the frame, up to 1. */
export const SEAM_MENDS = 64;
/** The count of rows that repeat an earlier one, and apart from those the share that only double the last. */
export const SEAM_REPEATS = 80;
export const SEAM_DOUBLED = 84;

/** A projected square is four f32: its centroid's x and y, its pixels, and its colour, from -1 (blue) to 1 (green). */
export const SQUARE_BYTES = 16;
/** A patch of texture is this many f32 on a side. */
export const PATCH_SIDE = 16;
