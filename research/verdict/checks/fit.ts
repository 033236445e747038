/** Fits one check by Adam on the cross-entropy. */
import { type Check, type Evidence, logOdds } from '../../../src/assess/checks.ts';
import { createRandom, normal } from '../../../src/math/random.ts';
import { ascending, mean, quantile, standardDeviation } from '../../../src/math/statistics.ts';
import { createAdam } from '../adam.ts';

/** Cases of one kind. Together they weigh `weight`, which is negative where the check should not fire. */
export type Group = [weight: number, cases: readonly Evidence[]];

export interface Task {
  inputs: string[];
  units: number;
  groups: Group[];
  /** The weights' penalty. The few sensors at hand call for a strong one. */
  decay?: number;
  /** If given, the check is set to fire on this share of these cases. */
  alarms?: [share: number, cases: readonly Evidence[]];
  /** If given, its threshold is raised as far as it takes to fire on none of these. */
  never?: readonly Evidence[];
}

const STEPS = 500;
const RATE = 0.03;
const DECAY = 0.0003;
/** Significant digits that are stored. */
const DIGITS = 3;
/** Log odds that rounding a bias to those can move it by. */
const ROUNDING = 0.06;

const stored = (value: number, digits = DIGITS): number => Number(value.toPrecision(digits));

export function fitCheck({ inputs, units, groups, decay = DECAY, alarms, never = [] }: Task, seed: number): Check {
  const all = groups.flatMap(([, cases]) => cases);
  const columns = inputs.map((name) => all.map((evidence) => evidence[name]));
  const [centres, spreads] = [columns.map(mean), columns.map(standardDeviation)];
  const total = groups.reduce((sum, [weight]) => sum + Math.abs(weight), 0);
  const rows = groups.flatMap(([weight, cases]) =>
    cases.map((evidence) => ({
      values: Float64Array.from([1, ...inputs.map((name, i) => (evidence[name] - centres[i]) / spreads[i])]),
      weight: weight / total / cases.length,
    })),
  );
  // A unit's weight in the log odds, its bias and its inputs' weights. The check's bias comes last.
  const size = 2 + inputs.length;
  const random = createRandom(seed);
  const weights = Float64Array.from({ length: units * size + 1 }, () => normal(random) / Math.sqrt(size));
  for (let unit = 0; unit < units; unit++) weights.set([unit % 2 ? -0.5 : 0.5, 0.5], unit * size);
  const step = createAdam(weights);
  const sums = new Float64Array(units);
  for (let done = 0; done < STEPS; done++) {
    const gradient = weights.map((weight, i) => (i % size === 1 || i === units * size ? 0 : decay * weight));
    for (const { values, weight } of rows) {
      let odds = weights[units * size];
      for (let unit = 0, at = 0; unit < units; unit++, at += size) {
        let sum = 0;
        for (let i = 1; i < size; i++) sum += weights[at + i] * values[i - 1];
        sums[unit] = Math.max(0, sum);
        odds += weights[at] * sums[unit];
      }
      const slope = Math.abs(weight) * (1 / (1 + Math.exp(-odds)) - Number(weight > 0));
      gradient[units * size] += slope;
      for (let unit = 0, at = 0; unit < units; unit++, at += size) {
        if (sums[unit] === 0) continue;
        gradient[at] += slope * sums[unit];
        for (let i = 1; i < size; i++) gradient[at + i] += slope * weights[at] * values[i - 1];
      }
    }
    step(gradient, RATE * (1 - done / STEPS));
  }
  const fitted = Array.from({ length: units }, (_, unit) => {
    const [share, bias, ...own] = weights.subarray(unit * size, (unit + 1) * size);
    const plain = own.map((weight, i) => stored(weight / spreads[i]));
    return [
      stored(share),
      stored(
        plain.reduce((sum, weight, i) => sum - weight * centres[i], bias),
        DIGITS + 1,
      ),
      ...plain,
    ];
  });
  // The penalty fades a unit that is not needed.
  const check = { inputs, units: fitted.filter(([share]) => Math.abs(share) > 0.05), bias: weights[units * size] };
  if (alarms) check.bias -= quantile(ascending(alarms[1].map((evidence) => logOdds(check, evidence))), 1 - alarms[0]);
  check.bias -= never.reduce((most, evidence) => Math.max(most, logOdds(check, evidence) + ROUNDING), 0);
  return { ...check, bias: stored(check.bias) };
}
