import { createRequire } from 'node:module';

/** LIBSVM's WebAssembly build, from the user's installation. The kiosk has scripts/kiosk/libsvm-package.js instead. */
export function libsvmPackage(): Promise<unknown> {
  return createRequire(import.meta.url)('libsvm-js');
}
