// Preloaded into the command. At the first random number that it draws, writes a line to standard error and then
// stays busy for good, as a long computation would.
Math.imul = () => {
  require('node:fs').writeSync(2, 'busy\n');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
};
