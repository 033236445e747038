/** LIBSVM's WebAssembly build reads its binary from beside itself. Its asm.js build is one script. */
export async function libsvmPackage() {
  return require('libsvm-js/asm.js');
}
