import { MAX_PIXELS } from '../image/limits.ts';
import type { RawFormat } from './raw.ts';

/** What `parseRawSize` takes, for a message. */
export const RAW_SIZE = `WxH or WxHxBITS (at most ${MAX_PIXELS} pixels, of 4, 8 or 16 bits)`;

/** A raw frame's format as people type it, such as 256x360 or 640×480×16, if `text` is one. */
export function parseRawSize(text: string): RawFormat | undefined {
  const [, width, height, bits = 8] = /^(\d+)[x×](\d+)(?:[x×](4|8|16))?$/i.exec(text.trim()) ?? [];
  const pixels = Number(width) * Number(height);
  return pixels > 0 && pixels <= MAX_PIXELS ? { width: +width, height: +height, bits: +bits } : undefined;
}
