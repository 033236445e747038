import { statSync } from 'node:fs';
import { encode } from '@jimp/pngjs';
import type { Maps } from '../../../assess/assessment.ts';
import type { Scorer } from '../../../assess/scorer.ts';
import { qualityPixels } from '../../../display/ramp.ts';
import { greyPng } from '../../../encode/png.ts';
import type { GreyImage } from '../../../image/image.ts';
import { loadFrame, readFrame } from '../../../kernels/frame.ts';
import { loadKernels } from '../../../kernels/load.ts';
import type { ScoreRow, Settings } from '../../batch/file-scores.ts';
import { readImages } from '../../io/image-files.ts';
import { type Html, html } from '../html.ts';

/** Twice a card's width, for dense screens. */
const MAX_PRINT_SIDE = 480;

export interface Picture {
  drawing: Html;
  holdsPrint: boolean;
}

function dataUrl(png: Uint8Array): string {
  return `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
}

function mapPng({ columns, rows, foreground, quality }: Maps): Uint8Array {
  return encode({ data: qualityPixels(quality, foreground), width: columns, height: rows });
}

async function printPng(image: GreyImage): Promise<Uint8Array> {
  const scale = Math.min(1, MAX_PRINT_SIDE / Math.max(image.width, image.height));
  return greyPng(readFrame(loadFrame(await loadKernels(), image, scale)));
}

async function reread(scorer: Scorer, row: ScoreRow, settings: Settings): Promise<GreyImage | undefined> {
  // A pipe has given its bytes, and opening it again would wait for ever.
  if (!statSync(row.file, { throwIfNoEntry: false })?.isFile()) return undefined;
  for await (const read of readImages({ file: row.file }, settings.decode)) {
    if ('error' in read || read.index !== row.index) continue;
    if (!row.box) return read.image;
    return scorer.split(read.image, settings).find(({ box }) => box.x === row.box?.x && box.y === row.box.y);
  }
}

/** A capture's quality map, over its print if `withPrint`. The file is read again, so that a batch keeps no pixels. */
export async function picture(scorer: Scorer, row: ScoreRow, settings: Settings, withPrint: boolean): Promise<Picture> {
  const image = await reread(scorer, row, settings);
  const maps = image && scorer.assess(image, { maps: true }).maps;
  if (!image || !maps) {
    return { drawing: html`<p class="picture">The file could not be read a second time.</p>`, holdsPrint: false };
  }
  const size = html`width="${image.width}" height="${image.height}"`;
  const print = withPrint && html`<image ${size} href="${dataUrl(await printPng(image))}"/>`;
  const { x, y, cellSize, columns, rows } = maps;
  const map =
    columns * rows > 0 &&
    html`<image class="map" x="${x}" y="${y}" width="${columns * cellSize}" height="${rows * cellSize}" href="${dataUrl(mapPng(maps))}"/>`;
  const drawing = html`<svg class="picture" viewBox="0 0 ${image.width} ${image.height}" role="img" aria-label="Quality map">
<rect class="platen" ${size}/>${print}${map}</svg>`;
  return { drawing, holdsPrint: withPrint };
}
