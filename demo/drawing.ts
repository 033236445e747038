/** Draws a print and the maps behind its score. */
import { qualityColour, qualityPixels } from '../src/display/ramp.ts';
import type { Maps } from '../src/index.ts';
import type { Picture, Report } from './worker/scoring.ts';

type Pen = CanvasRenderingContext2D;

const MARK = '#0a0f16';
/** Closer strokes would hide the ridges. In screen pixels. */
const STROKE_SPACING = 15;

/** Clears `canvas` and draws `picture` in its middle. The pen is left in the picture's pixels. */
export function drawPicture(
  canvas: HTMLCanvasElement,
  picture: Picture,
  width: number,
  height: number,
  margin = 0,
): Pen {
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const zoom = Math.min((width - 2 * margin) / picture.width, (height - 2 * margin) / picture.height);
  const pen = canvas.getContext('2d') as Pen;
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(zoom * devicePixelRatio, zoom * devicePixelRatio);
  pen.translate(-picture.width / 2, -picture.height / 2);
  pen.roundRect(0, 0, picture.width, picture.height, (6 + margin / 3) / zoom);
  pen.clip();
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture.bitmap, 0, 0, picture.width, picture.height);
  return pen;
}

/** The length of one screen pixel under the pen. */
function screenPixel(pen: Pen): number {
  return devicePixelRatio / pen.getTransform().a;
}

export function drawQuality(pen: Pen, { x, y, cellSize, columns, rows, foreground, quality }: Maps): void {
  if (columns * rows === 0) return;
  const cells = new ImageData(columns, rows);
  cells.data.set(qualityPixels(quality, foreground));
  const tint = new OffscreenCanvas(columns, rows);
  tint.getContext('2d')?.putImageData(cells, 0, 0);
  // The first pass colours the dark ridges, and the second the light between them.
  for (const [blend, alpha] of [
    ['screen', 1],
    ['multiply', 0.22],
  ] as const) {
    pen.save();
    pen.globalCompositeOperation = blend;
    pen.globalAlpha = alpha;
    pen.drawImage(tint, x, y, columns * cellSize, rows * cellSize);
    pen.restore();
  }
}

export function drawOrientation(
  pen: Pen,
  { x, y, cellSize, columns, rows, foreground, orientation, core }: Maps,
): void {
  const pixel = screenPixel(pen);
  const step = Math.max(1, Math.round((STROKE_SPACING * pixel) / cellSize));
  const reach = 0.3 * step * cellSize;
  pen.beginPath();
  for (let row = 0; row < rows; row += step) {
    for (let column = 0; column < columns; column += step) {
      const cell = row * columns + column;
      if (!foreground[cell]) continue;
      const [middleX, middleY] = [x + (column + 0.5) * cellSize, y + (row + 0.5) * cellSize];
      const [dx, dy] = [reach * Math.cos(orientation[cell]), reach * Math.sin(orientation[cell])];
      pen.moveTo(middleX - dx, middleY - dy);
      pen.lineTo(middleX + dx, middleY + dy);
    }
  }
  Object.assign(pen, { strokeStyle: MARK, lineWidth: 1.5 * pixel, lineCap: 'round' });
  pen.stroke();
  if (!core) return;
  pen.beginPath();
  pen.arc(core.x, core.y, 11 * pixel, 0, 2 * Math.PI);
  for (const [strokeStyle, width] of [
    [MARK, 6],
    ['#fff', 2.5],
  ] as const) {
    Object.assign(pen, { strokeStyle, lineWidth: width * pixel }).stroke();
  }
}

/** A box and a score for each finger of a slap. */
export function drawFingers(pen: Pen, fingers: NonNullable<Report['fingers']>): void {
  const pixel = screenPixel(pen);
  Object.assign(pen, { lineWidth: 2 * pixel, font: `700 ${14 * pixel}px system-ui`, textAlign: 'center' });
  for (const { box, score, accept } of fingers) {
    if (!box) continue;
    pen.strokeStyle = pen.fillStyle = `rgb(${qualityColour(accept ? 1 : 0)})`;
    pen.strokeRect(box.x, box.y, box.width, box.height);
    const top = Math.max(0, box.y - 20 * pixel);
    pen.fillRect(box.x - pixel, top, 32 * pixel, 20 * pixel);
    pen.fillStyle = '#fff';
    pen.fillText(String(score), box.x + 15 * pixel, top + 15 * pixel);
  }
}
