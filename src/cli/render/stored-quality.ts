import { NFIQ1, type StoredQuality } from '../../image/stored-quality.ts';

export const STORED_COLUMNS = ['storedScore', 'storedBy'];

function hex(number: number): string {
  return `0x${number.toString(16).toUpperCase().padStart(4, '0')}`;
}

function algorithmName({ vendor, algorithm }: StoredQuality): string {
  if (vendor === undefined || algorithm === undefined) return 'unstated';
  return vendor === NFIQ1.vendor && algorithm === NFIQ1.algorithm ? 'nfiq1' : `${hex(vendor)}/${hex(algorithm)}`;
}

/** A record's quality values as two cells of a table, whose lists run in step. */
export function storedCells(values: StoredQuality[] = []): { storedScore: string[]; storedBy: string[] } {
  return {
    storedScore: values.map(({ score, position }) => (position === undefined ? `${score}` : `${position}=${score}`)),
    storedBy: values.map(algorithmName),
  };
}
