// The markers of a WSQ file (FBI IAFIS-IC-0110).
export const START_OF_IMAGE = 0xffa0;
export const END_OF_IMAGE = 0xffa1;
export const FRAME = 0xffa2;
export const BLOCK = 0xffa3;
export const TRANSFORM_TABLE = 0xffa4;
export const QUANTISATION_TABLE = 0xffa5;
export const HUFFMAN_TABLES = 0xffa6;
export const COMMENT = 0xffa8;
