/** A check is a few rectified units over named evidence. `npm run verdict` fits each, and sets its bias so that it fires above 0. */
export interface Check {
  inputs: string[];
  /** For each unit: its weight in the log odds, its bias, and a weight for each input. */
  units: number[][];
  bias: number;
}

export type CheckName =
  | 'print'
  | 'out-of-scale'
  | 'misplaced'
  | 'lower-joint'
  | 'broken-frame'
  | 'photograph'
  | 'too-dry'
  | 'too-wet'
  | 'blurred'
  | 'coarse'
  | 'residue';

export type Evidence = Readonly<Record<string, number>>;

/** Each input is looked up in `evidence`, and then in `more`. */
export function logOdds({ inputs, units, bias }: Check, evidence: Evidence, more: Evidence = evidence): number {
  const values = inputs.map((name) => evidence[name] ?? more[name]);
  let total = bias;
  for (const unit of units) {
    let sum = unit[1];
    for (let i = 0; i < values.length; i++) sum += unit[2 + i] * values[i];
    if (sum > 0) total += unit[0] * sum;
  }
  return total;
}
