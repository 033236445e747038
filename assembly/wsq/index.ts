export { analyse } from './analysis';
export { dequantise, quantise } from './bins';
export { encodeBlock, listSymbols } from './coding';
export { decodeBlock } from './huffman';
export { synthesiseByLifting } from './lifting';
export { bandVariance, greyRange } from './statistics';
export { synthesise } from './synthesis';
