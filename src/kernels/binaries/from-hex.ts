/** `Uint8Array.fromHex`, which browsers from before 2025 lack. */
export function fromHex(hex: string): BufferSource {
  const bytes = new Uint8Array(hex.length / 2);
  // The codes of 0 to 9 and a to f leave 9 to 24.
  const digit = (at: number): number => (hex.charCodeAt(at) % 39) - 9;
  for (let i = 0; i < bytes.length; i++) bytes[i] = 16 * digit(2 * i) + digit(2 * i + 1);
  return bytes;
}
