/** Kingma and Ba's usual decay rates of the gradient's mean and of its square. */
const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;

/** Gives a function that moves `weights` one step of Adam against a gradient. */
export function createAdam(weights: Float64Array): (gradient: ArrayLike<number>, rate: number) => void {
  const [means, squares] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  let steps = 0;
  return (gradient, rate) => {
    steps++;
    const size = (rate * Math.sqrt(1 - SQUARE_DECAY ** steps)) / (1 - MEAN_DECAY ** steps);
    for (let i = 0; i < weights.length; i++) {
      means[i] = MEAN_DECAY * means[i] + (1 - MEAN_DECAY) * gradient[i];
      squares[i] = SQUARE_DECAY * squares[i] + (1 - SQUARE_DECAY) * gradient[i] * gradient[i];
      weights[i] -= (size * means[i]) / (Math.sqrt(squares[i]) + 1e-12);
    }
  };
}
