import { expect, it } from 'vitest';
import { MASK_CHANNELS, MASK_HEADER_BYTES, MASK_HEADS, MASK_WEIGHT_BITS } from '../../assembly/layouts.ts';
import { LAYERS, WEIGHT_COUNT } from '../../research/verdict/mask/shape.ts';
import { compile } from '../../scripts/build/compile.ts';
import { instantiateKernels } from '../../src/kernels/kernels.ts';
import { createDice } from '../../synth/dice.ts';
import { range } from '../support/survey/grid.ts';
import { network } from '../support/survey/mask-oracles.ts';

it("gives each layer of the mask the slope of the oracle's loss", async () => {
  const dice = createDice(1, 'gradient');
  const draws = (count, reach) => range(count).map(() => Math.round(dice.within(reach)));
  const [columns, rows] = [13, 9];
  const cues = { columns, rows, cells: range(columns * rows).map(() => draws(MASK_CHANNELS, 1000)) };
  const [weights, labels] = [
    Int16Array.from(draws(WEIGHT_COUNT, 330)),
    Int8Array.from(draws(MASK_HEADS * columns * rows, 3), (label) => label + 2),
  ];
  const kernels = await instantiateKernels((await compile('assembly/mask/learn.ts')).get('.wasm'));
  const header = Int16Array.from(range(MASK_HEADER_BYTES / 2), (i) => [columns, 0, rows][i] ?? 0);
  const at = kernels.copyIn(new Float32Array(WEIGHT_COUNT));
  const map = kernels.copyIn(Int16Array.of(...header, ...cues.cells.flat()));
  kernels.exports.learn(map, kernels.copyIn(labels), kernels.copyIn(weights), at);
  const gradient = kernels.view(Float32Array, at, WEIGHT_COUNT);
  const loss = (moved) => {
    const odds = network(cues, moved).cells.flat();
    return odds.reduce(
      (sum, own, i) => sum + Math.abs(labels[i]) * Math.log1p(Math.exp(-Math.sign(labels[i]) * own)),
      0,
    );
  };
  for (const { start, inputs, outputs } of LAYERS) {
    // A small step of one layer's weights, each the way that its gradient points.
    const step = weights.map((_, i) =>
      i >= start && i < start + (1 + inputs) * outputs ? 2 * Math.sign(gradient[i]) : 0,
    );
    const rise =
      (loss(weights.map((weight, i) => weight + step[i])) - loss(weights.map((weight, i) => weight - step[i]))) / 2;
    const foreseen = gradient.reduce((sum, slope, i) => sum + slope * step[i], 0) / 2 ** MASK_WEIGHT_BITS;
    expect(rise / foreseen).toBeCloseTo(1, 0.7);
  }
}, 60_000);
