import { MAX_PIXELS } from '../image/limits.ts';
import type { RawFormat } from './raw.ts';

/** What `parseRawSize` takes, for a message. */
export const RAW_SIZE = `WxH or WxHxBITS, then @OFFSET after a header (at most ${MAX_PIXELS} pixels, of 4, 8 or 16 bits)`;

/** A raw frame's format as people type it, such as 256x360, 640×480×16 or 320x400@4, if `text` is one. */
export function parseRawSize(text: string): RawFormat | undefined {
  const [, width, height, bits = 8, offset] =
    /^(\d+)[x×](\d+)(?:[x×](4|8|16))?(?:@(\d{1,9}))?$/i.exec(text.trim()) ?? [];
  const pixels = Number(width) * Number(height);
  if (!(pixels > 0 && pixels <= MAX_PIXELS)) return undefined;
  return { width: +width, height: +height, bits: +bits, ...(offset && { offset: +offset }) };
}
