import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['**/node_modules/**'],
    globalSetup: ['tests/support/build-command.ts'],
    setupFiles: ['tests/support/setup.ts'],
    // Only a hang should reach these, however busy the machine is.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
