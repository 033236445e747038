/** What a print may be photographed on. Each gives greys around the middle of the range. */
import type { Dice } from '../dice.ts';
import { fractalNoise, smoothNoise } from '../noise.ts';
import { type Field, smoothstep } from '../plane.ts';

/** `shade`, from about -1 to 1, given a tone and a depth. Half are rough as natural things are: ragged and mottled. */
export function finished(dice: Dice, shade: Field): Field {
  const [tone, depth] = [dice.between(90, 190), dice.spread(15, 100)];
  if (dice.chance(0.45)) return (x, y) => tone + depth * shade(x, y);
  const grain = dice.spread(10, 45);
  const [raggedX, raggedY] = [fractalNoise(dice, grain, 2), fractalNoise(dice, grain, 2)];
  const [mottling, fading] = [fractalNoise(dice, dice.spread(12, 70), 4), smoothNoise(dice, dice.spread(30, 120))];
  const [ragged, mottle, fade] = [grain * dice.between(0.03, 0.2), dice.between(0, 1.8), dice.pick([0, 0.6])];
  return (x, y) => {
    const level = shade(x + ragged * raggedX(x, y), y + ragged * raggedY(x, y));
    return tone + depth * (level * (1 + fade * fading(x, y)) + mottle * mottling(x, y));
  };
}

/** The same, turned by some angle. */
export function surface(dice: Dice, shade: Field): Field {
  const angle = dice.pick([0, Math.PI / 2, dice.within(Math.PI)]);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return finished(dice, (x, y) => shade(x * cos + y * sin, y * cos - x * sin));
}

/** Growth rings, cut along the trunk: each darkens slowly and ends sharply. */
export function wood(dice: Dice): Field {
  const [period, stretch, warp] = [dice.spread(7, 22), dice.spread(1.5, 10), dice.spread(3, 60)];
  const [heartX, heartY] = [dice.within(400), dice.within(400)];
  const [wander, fibres, stains] = [
    fractalNoise(dice, dice.between(40, 140), dice.pick([1, 2, 3])),
    smoothNoise(dice, dice.between(1, 3)),
    smoothNoise(dice, 50),
  ];
  const [fibre, streak, late] = [dice.spread(0.1, 1), dice.spread(1, 20), dice.between(0.5, 0.95)];
  return surface(dice, (x, y) => {
    const years = (Math.hypot(x - heartX, (y - heartY) / stretch) + warp * wander(x, y / Math.sqrt(stretch))) / period;
    const season = years - Math.floor(years);
    const ring = season < late ? season / late : (1 - season) / (1 - late);
    return 1 - 2 * ring + fibre * fibres(x, y / streak) + 0.5 * stains(x, y / stretch);
  });
}

/** Hair, brushed metal and straight grain. */
export function streaks(dice: Dice): Field {
  const [strands, sway] = [fractalNoise(dice, dice.spread(2, 9), 2), smoothNoise(dice, dice.between(80, 250))];
  const [length, bend] = [dice.spread(6, 60), dice.pick([0, dice.between(10, 70)])];
  return surface(dice, (x, y) => 1.8 * strands(x + bend * sway(x, y), y / length));
}

/** A cloth's threads are uneven, and it lies in slack folds. */
function cloth(dice: Dice, period: number, pattern: Field): Field {
  const [slackX, slackY, fuzz] = [smoothNoise(dice, 90), smoothNoise(dice, 90), smoothNoise(dice, dice.between(1, 4))];
  const [slack, rough, perPixel] = [dice.pick([0, dice.between(1, 12)]), dice.between(0, 1.1), (2 * Math.PI) / period];
  return surface(dice, (x, y) => {
    return pattern((x + slack * slackX(x, y)) * perPixel, (y + slack * slackY(x, y)) * perPixel) + rough * fuzz(x, y);
  });
}

/** Diagonal ribs, as in denim, which turn back in bands to make herringbone. */
export function twill(dice: Dice): Field {
  const [band, slant] = [dice.pick([1e6, dice.spread(8, 70), dice.spread(8, 70)]), dice.between(0.6, 1.6)];
  const [step, threads] = [dice.pick([0, Math.PI]), dice.pick([0, dice.between(0, 0.6)])];
  return cloth(dice, dice.spread(7, 24), (u, v) => {
    const stripe = Math.floor(u / band);
    return (
      Math.sin(v + slant * Math.abs(u - band * stripe - (stripe & 1) * band) + step * stripe) +
      threads * Math.sin(3 * u)
    );
  });
}

/** Plain weave and corduroy. */
export function canvas(dice: Dice): Field {
  const [weft, crossing] = [dice.between(0, 1), dice.between(0, 1)];
  return cloth(
    dice,
    dice.spread(5, 20),
    (u, v) => 0.7 * (Math.sin(u) + weft * Math.sin(v)) + crossing * Math.sin(u / 2) * Math.sin(v / 2),
  );
}

/** Columns of V-shaped stitches. */
export function knit(dice: Dice): Field {
  const width = dice.between(1.5, 4);
  return cloth(dice, dice.spread(7, 22), (u, v) => {
    const across = Math.abs(Math.sin(u / width / 2));
    return Math.sqrt(across) * (1.2 + Math.sin(v + 2 * width * across)) - 1;
  });
}

/** Leather, cracked paint and pebbles: a net of creases. */
export function leather(dice: Dice): Field {
  const grain = dice.spread(6, 40);
  const [first, second, width] = [smoothNoise(dice, grain), fractalNoise(dice, grain, 2), dice.between(0.1, 0.4)];
  return surface(dice, (x, y) => 2 * smoothstep(0, width, Math.min(Math.abs(first(x, y)), Math.abs(second(x, y)))) - 1);
}

/** Veined stone and marbled paper. */
export function marble(dice: Dice): Field {
  const [veins, turbulence, period] = [
    fractalNoise(dice, dice.between(60, 200), 4),
    dice.between(6, 30),
    dice.spread(8, 60),
  ];
  return surface(dice, (x, y) => 2 * Math.abs(Math.sin((Math.PI * x) / period + turbulence * veins(x, y))) - 1);
}
