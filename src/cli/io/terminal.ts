import { printable } from '../../display/printable.ts';
import { clearLine } from '../../display/progress.ts';

/** One line for the user, on standard error. */
export function warn(message: string): void {
  clearLine();
  process.stderr.write(`ridgescore: ${printable(message)}\n`);
}
