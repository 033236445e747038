/** Colour pictures: photographs of a finger, and prints in coloured inks, on tinted paper or in a sensor's coloured light. */
import type { Image } from '../../src/image/image.ts';
import type { Dice } from '../dice.ts';
import { smoothNoise } from '../noise.ts';
import { mix, type Size, smoothstep } from '../plane.ts';
import { backdrop, flat, type Stock } from './scenes.ts';
import { extentOf, Placed } from './specimen.ts';

type Colour = [red: number, green: number, blue: number];

function painted({ width, height }: Size, dice: Dice, paint: (x: number, y: number, channel: number) => number): Image {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const noise = dice.between(0, 5);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const grain = dice.within(noise);
      for (let channel = 0; channel < 3; channel++) data[at + channel] = paint(x, y, channel) + grain;
    }
  }
  return { data, width, height };
}

/** From pale to dark skin, in daylight or under a lamp. */
function skinColour(dice: Dice): Colour {
  const red = dice.between(110, 250);
  const green = red * dice.between(0.58, 0.88);
  return [red, green, green * dice.between(0.7, 1.02)];
}

function anyColour(dice: Dice, least: number): Colour {
  return [dice.between(least, 255), dice.between(least, 255), dice.between(least, 255)];
}

/** A finger before a background, or so close that it fills the picture. */
export function fingerPhoto(stock: Stock, dice: Dice): Image {
  const specimen = stock.print(dice);
  const { width, height } = extentOf(specimen);
  const zoom = dice.pick([0.8, dice.between(1.1, 1.8), dice.between(1.1, 1.8)]);
  const ridges = flat({ width: zoom * width, height: zoom * height }, 1);
  const [middleX, middleY] = [ridges.width / 2, ridges.height / 2];
  new Placed(specimen, { x: middleX, y: middleY }).press(ridges);
  const behind = backdrop(stock.background(dice), ridges, dice);
  const [skin, wall, clouds] = [skinColour(dice), anyColour(dice, 0), smoothNoise(dice, 70)];
  const [relief, rounding, sharp] = [
    dice.pick([-1, 1]) * dice.spread(0.1, 0.55),
    dice.between(0.1, 0.6),
    dice.pick([0, 0.5]),
  ];
  const radius = width * dice.between(0.5, 0.65);
  return painted(ridges, dice, (x, y, channel) => {
    const index = y * ridges.width + x;
    const reach = Math.hypot(x - middleX, Math.max(0, middleY - height / 2 + radius * 0.9 - y)) / radius;
    const lit = (1 - rounding * reach * reach) * (1 + relief * (ridges.data[index] - 0.7));
    const backlit = mix(0.7 + 0.3 * clouds(x, y), behind.data[index] / 255, sharp);
    return mix(wall[channel] * backlit, skin[channel] * lit, smoothstep(1.02, 0.98, reach));
  });
}

/** A print that is no photograph of skin, though it has colours. Some lie on a table. */
export function colouredPrint(stock: Stock, dice: Dice): Image {
  const { image } = stock.print(dice);
  const cream: Colour = [dice.between(225, 255), dice.between(205, 240), dice.between(150, 230)];
  const glow: Colour = [255, dice.between(0, 200), dice.between(0, 60)];
  const paper = dice.pick<Colour>([[255, 255, 255], [250, 248, 240], cream, cream, anyColour(dice, 190), glow]);
  const ink = dice.pick<Colour>([
    [0, 0, 0],
    [0, 0, 0],
    [60, 20, 140],
    [200, 30, 40],
    [90, 50, 20],
  ]);
  const [table, margin] = [skinColour(dice), dice.pick([0, 0, Math.round(dice.between(20, 150))])];
  const size = { width: image.width + 2 * margin, height: image.height + 2 * margin };
  return painted(size, dice, (x, y, channel) => {
    const [u, v] = [x - margin, y - margin];
    if (u < 0 || v < 0 || u >= image.width || v >= image.height) return table[channel];
    return mix(ink[channel], paper[channel], image.data[v * image.width + u] / 255);
  });
}
