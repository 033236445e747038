// Preloaded into the command. Writes a line to standard error once the command has listened for Ctrl-C and then
// worked for longer than reading a test's images takes. Processor time does not depend on what else the machine does.
const BUSY_MICROSECONDS = 700_000;

process.on('newListener', (event) => {
  if (event !== 'SIGINT') return;
  const start = process.cpuUsage();
  const timer = setInterval(() => {
    if (process.cpuUsage(start).user < BUSY_MICROSECONDS) return;
    clearInterval(timer);
    process.stderr.write('busy\n');
  }, 20).unref();
});
