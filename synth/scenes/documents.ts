/** What is printed, written and stamped on paper and screens. Sizes are in pixels: 10-point type is 69 at 500 ppi, and 13 on a screen. */
import { grey, HANDWRITING, type Page } from './canvas.ts';

function line({ pen }: Page, x0: number, y0: number, x1: number, y1: number): void {
  pen.beginPath();
  pen.moveTo(x0, y0);
  pen.lineTo(x1, y1);
  pen.stroke();
}

function curve({ pen }: Page, steps: number, at: (step: number) => [number, number]): void {
  pen.beginPath();
  for (let step = 0; step <= steps; step++) pen.lineTo(...at(step));
  pen.stroke();
}

export function paragraphs({ pen, side, dice, typeface }: Page): void {
  const size = dice.spread(7, 80);
  const words = typeface(size);
  const leading = size * dice.between(1, 1.8);
  for (let y = size; y < side; y += leading) pen.fillText(words(side / size / 2), -dice.between(0, size), y);
}

export function captions({ pen, side, dice, typeface }: Page): void {
  for (let count = dice.between(2, 9); count > 0; count--) {
    pen.fillText(
      typeface(dice.spread(16, 130))(dice.between(1, 4)),
      dice.between(0, 0.6 * side),
      dice.between(0, side),
    );
  }
}

/** Boxes with labels, as on a ten-print card. */
export function form(page: Page): void {
  const { pen, side, dice, typeface } = page;
  const scale = dice.spread(0.3, 1.6);
  pen.lineWidth = dice.spread(1, 8);
  if (dice.chance(0.15)) pen.setLineDash([dice.between(2, 12), dice.between(2, 8)]);
  const gap = dice.chance(0.15) ? dice.between(5, 12) : 0;
  for (let y = 0, height = 0; y < side; y += height) {
    height = scale * dice.between(60, 200);
    line(page, 0, y, side, y);
    line(page, 0, y + gap, side, y + gap);
    for (let x = -dice.between(0, 100); x < side; x += scale * dice.between(120, 500)) {
      line(page, x, y, x, y + height);
      const size = scale * dice.between(18, 50);
      if (dice.chance(0.8)) pen.fillText(typeface(size)(dice.between(1, 4)), x + 8, y + 1.2 * size);
    }
  }
}

/** Lines in a handwriting font, and signatures. */
export function handwriting(page: Page): void {
  const { pen, side, dice, typeface } = page;
  const size = dice.spread(18, 130);
  const words = typeface(size, HANDWRITING);
  for (let y = size; y < side; y += size * dice.between(0.9, 3)) pen.fillText(words(side / size / 2), 0, y);
  for (let count = dice.between(-2, 4); count > 0; count--) {
    const [x, y, advance, reach] = [
      dice.between(0, side / 2),
      dice.between(0, side),
      dice.spread(0.3, 2),
      dice.spread(10, 70),
    ];
    const [a, b] = [dice.between(0.15, 0.3), dice.between(0.01, 0.1)];
    pen.lineWidth = dice.spread(1.5, 7);
    curve(page, 400, (t) => [
      x + advance * t + 0.4 * reach * Math.cos(a * t),
      y + reach * Math.sin(a * t) * Math.cos(b * t),
    ]);
  }
}

/** Round seals: rings, with words between them. */
export function stamps({ pen, side, dice, typeface }: Page): void {
  for (let count = dice.between(1, 4); count > 0; count--) {
    const [radius, gap] = [dice.between(80, 240), dice.between(6, 16)];
    pen.save();
    pen.translate(side * dice.between(0.25, 0.75), side * dice.between(0.25, 0.75));
    pen.rotate(dice.within(Math.PI));
    pen.lineWidth = gap * dice.between(0.25, 0.6);
    for (const ring of [radius, radius - gap, 0.6 * radius, 0.6 * radius - gap]) {
      pen.beginPath();
      pen.arc(0, 0, ring, 0, 2 * Math.PI);
      pen.stroke();
    }
    const words = typeface(0.22 * radius);
    pen.fillText(words(1), -0.4 * radius, 0);
    for (const letter of words(12).slice(0, 30)) {
      pen.fillText(letter, 0, -0.68 * radius);
      pen.rotate((2 * Math.PI) / 30);
    }
    pen.restore();
  }
}

/** Panels, buttons and lists. */
export function screenshot({ pen, side, dice, typeface }: Page): void {
  const size = dice.spread(10, 40);
  for (let count = dice.between(5, 25); count > 0; count--) {
    const [x, y, width, height] = [
      dice.between(-50, side),
      dice.between(-50, side),
      dice.spread(40, side),
      dice.spread(20, side / 2),
    ];
    const shade = dice.between(0, 255);
    pen.beginPath();
    pen.roundRect(x, y, width, height, dice.pick([0, 6, 20]));
    pen.fillStyle = grey(shade);
    pen.fill();
    if (dice.chance(0.5)) pen.stroke();
    pen.fillStyle = grey(shade > 128 ? 20 : 240);
    const words = typeface(size);
    for (let row = 1.3 * size; row < height; row += 1.5 * size) pen.fillText(words(width / size / 4), x + 6, y + row);
  }
}

/** Bars, or a matrix of squares. */
export function barcode({ pen, side, dice }: Page): void {
  const unit = dice.spread(2, 12);
  const height = dice.pick([unit, 3 * unit, dice.between(80, side)]);
  for (let y = 0; y < side; y += height > 50 ? height + 40 : height) {
    for (let x = 0; x < side; x += unit) if (dice.chance(0.5)) pen.fillRect(x, y, unit, height);
  }
}

/** Ruled or squared paper, and an engraver's patches of hatching. */
export function rules(page: Page): void {
  const { pen, side, dice } = page;
  const whole = dice.chance(0.5);
  for (let count = whole ? dice.pick([1, 2]) : dice.between(4, 30); count > 0; count--) {
    const gap = dice.spread(5, whole ? 90 : 16);
    const reach = whole ? side : dice.between(30, 160);
    pen.save();
    pen.translate(whole ? side / 2 : dice.between(0, side), whole ? side / 2 : dice.between(0, side));
    pen.rotate(whole ? (count * Math.PI) / 2 : dice.within(Math.PI));
    pen.lineWidth = Math.min(5, gap * dice.between(0.15, 0.5));
    for (let y = -reach; y < reach; y += gap) line(page, -reach, y, reach, y);
    pen.restore();
  }
}

/** The interlaced curves of banknotes and certificates, as a rosette or as bands. */
export function securityPrint(page: Page): void {
  const { pen, side, dice } = page;
  const [gap, lobes, swing, lag] = [
    dice.spread(5, 20),
    Math.round(dice.between(5, 24)),
    dice.between(3, 30),
    dice.pick([0, 0.1, dice.between(0, 1)]),
  ];
  const round = dice.chance(0.5);
  pen.lineWidth = gap * dice.between(0.12, 0.5);
  for (let ring = 1; ring * gap < (round ? 0.6 : 1) * side; ring++) {
    curve(page, 240, (step) => {
      const angle = (2 * Math.PI * step) / 240;
      const reach = ring * gap + swing * Math.sin(lobes * angle + lag * ring);
      return round
        ? [side / 2 + reach * Math.cos(angle), side / 2 + reach * Math.sin(angle)]
        : [(side * step) / 240, reach];
    });
  }
}

/** A maze with straight walls. */
export function labyrinth(page: Page): void {
  const { pen, side, dice } = page;
  const step = dice.spread(8, 26);
  pen.lineWidth = step * dice.between(0.2, 0.55);
  pen.lineCap = 'square';
  pen.beginPath();
  for (let y = 0; y < side; y += step) {
    for (let x = 0; x < side; x += step) {
      pen.moveTo(x, y);
      if (dice.chance(0.5)) pen.lineTo(x + step, y);
      else pen.lineTo(x, y + step);
    }
  }
  pen.stroke();
}
