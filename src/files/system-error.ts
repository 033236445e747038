import { getSystemErrorMap } from 'node:util';

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

/** Why something failed, without the path and system call that Node adds: "no such file or directory". */
export function causeOf(error: unknown): string {
  if (!isSystemError(error)) return error instanceof Error ? error.message : String(error);
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}
