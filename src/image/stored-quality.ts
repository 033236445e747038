/** A quality value that a record holds, as its writer computed it. */
export interface StoredQuality {
  /** 0 to 100, or 255 where the writer failed to compute one. NFIQ 1's is its level, from 1 (best) to 5. */
  score: number;
  /** Who computed it and how, as numbers of IBIA's registry. Absent where the record does not say. */
  vendor?: number;
  algorithm?: number;
  /** The finger that it is about, where that is not the image's own position, as in a slap. */
  position?: number;
}

/** NIST's number, and NFIQ 1's under it. */
export const NFIQ1 = { vendor: 0x000f, algorithm: 0x377d } as const;

/** What a record holds for a score where nobody tried to compute one. */
export const NOT_COMPUTED = 254;
