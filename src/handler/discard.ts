/** Frees the whole buffer behind `bytes` now, since a collector lets tens of megabytes of dead buffers pile up. */
export function discard(bytes: Uint8Array): void {
  (bytes.buffer as ArrayBuffer).transfer(0);
}
