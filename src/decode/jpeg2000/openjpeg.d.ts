declare module '@cornerstonejs/codec-openjpeg/decodewasmjs' {
  interface J2KDecoder {
    getEncodedBuffer(length: number): Uint8Array;
    decode(): void;
    /** A copy of the samples, with deep ones low byte first. It is empty if decoding failed. */
    getDecodedBuffer(): Uint8ClampedArray;
    delete(): void;
  }

  export interface OpenJpeg {
    J2KDecoder: new () => J2KDecoder;
  }

  /** `onMemoryRefused` is added by scripts/build/openjpeg.ts. */
  export default function createOpenJpeg(
    output: Record<'print' | 'printErr', (line: string) => void> & { onMemoryRefused(): void },
  ): Promise<OpenJpeg>;
}
