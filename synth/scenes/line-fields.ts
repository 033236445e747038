/** Curved lines as close as ridges, which are a print's nearest look-alikes. */
import type { Dice } from '../dice.ts';
import { fractalNoise, smoothNoise } from '../noise.ts';
import { clamp, type Field, type Size } from '../plane.ts';
import { finished, surface } from './materials.ts';

/** A wave's profile from -1 to 1: soft or hard, with dark lines thin or thick. */
function profile(dice: Dice): (level: number) => number {
  const [sharpness, duty] = [dice.pick([1, 1, 2, 5]), dice.pick([0, dice.within(0.7)])];
  return (level) => clamp(sharpness * (level + duty), -1, 1);
}

/** In radians a pixel. Most are a finger's. */
function wavenumber(dice: Dice): number {
  return (2 * Math.PI) / dice.pick([dice.between(7, 12), dice.spread(5, 24)]);
}

/** A map's contours: lines of one width, at equal steps of a smooth height. */
export function contours(dice: Dice): Field {
  const grain = dice.spread(50, 220);
  const height = fractalNoise(dice, grain, dice.pick([1, 2, 3]));
  const [levels, pen, shape] = [grain / dice.spread(10, 50), dice.pick([0, dice.between(0.7, 2.5)]), profile(dice)];
  const [tiltX, tiltY] = [dice.pick([0, dice.within(0.1)]), dice.pick([0, dice.within(0.1)])];
  const level: Field = (x, y) => levels * height(x, y) + tiltX * x + tiltY * y;
  return surface(dice, (x, y) => {
    const here = level(x, y);
    if (pen === 0) return shape(Math.sin(2 * Math.PI * here));
    const slope = Math.hypot(level(x + 1, y) - here, level(x, y + 1) - here);
    return clamp(2 * (Math.abs(here - Math.round(here)) / (slope + 1e-6) - pen), -1, 1);
  });
}

/** Rings, spirals and rosettes around a point. */
export function rosette(dice: Dice, { width, height }: Size): Field {
  const [k, shape, lobes] = [wavenumber(dice), profile(dice), Math.round(dice.between(2, 16))];
  const [middleX, middleY] = [width * dice.between(0.2, 0.8), height * dice.between(0.2, 0.8)];
  const [swing, growth] = [dice.pick([0, dice.between(0, 14)]), dice.pick([0, dice.between(0, 0.12)])];
  const [arms, squash, twist] = [
    dice.pick([0, 0, 1, 6]),
    dice.pick([1, dice.between(0.6, 1)]),
    dice.pick([0, dice.within(0.05)]),
  ];
  return finished(dice, (x, y) => {
    const [radius, angle] = [Math.hypot(x - middleX, (y - middleY) * squash), Math.atan2(y - middleY, x - middleX)];
    const bulge = (swing + growth * radius) * Math.sin(lobes * angle + twist * radius);
    return shape(Math.sin(k * (radius + bulge) + arms * angle));
  });
}

/** Two gratings, straight or round, that beat against each other. */
export function moire(dice: Dice): Field {
  const [k, detune, turn, shape] = [
    wavenumber(dice),
    dice.pick([1, dice.between(0.85, 1.15)]),
    dice.within(0.3),
    profile(dice),
  ];
  const [x0, y0, dx, dy] = [dice.between(0, 300), dice.within(300), dice.within(70), dice.within(70)];
  const [round, product] = [dice.chance(0.6), dice.chance(0.4)];
  return surface(dice, (x, y) => {
    const a = Math.sin(k * (round ? Math.hypot(x - x0, y - y0) : x));
    const b = Math.sin(k * detune * (round ? Math.hypot(x - x0 - dx, y - y0 - dy) : x + turn * y));
    return shape(product ? ((a + 1) * (b + 1)) / 2 - 0.6 : (a + b) / 2);
  });
}

/** Worms of one width that wind every way, as in brain coral: waves of one length from all directions. */
export function worms(dice: Dice): Field {
  const [k, shape, count] = [wavenumber(dice), profile(dice), 14];
  const [spread, gain] = [dice.between(0, 0.25), dice.between(0.3, 0.8)];
  const waves = Array.from({ length: count }, (_, i) => {
    const [angle, own] = [(Math.PI * (i + dice.within(0.5))) / count, k * (1 + dice.within(spread))];
    return { x: own * Math.cos(angle), y: own * Math.sin(angle), phase: dice.within(Math.PI) };
  });
  return surface(dice, (x, y) => {
    let level = 0;
    for (const wave of waves) level += Math.sin(wave.x * x + wave.y * y + wave.phase);
    return shape(gain * level);
  });
}

/** Parallel lines that wander but never end, as in op art and raked sand. */
export function ripples(dice: Dice): Field {
  const grain = dice.spread(25, 200);
  const [k, shape, wander, swing] = [
    wavenumber(dice),
    profile(dice),
    smoothNoise(dice, grain),
    grain * dice.between(0.05, 0.5),
  ];
  return surface(dice, (x, y) => shape(Math.sin(k * (x + swing * wander(x, y)))));
}
