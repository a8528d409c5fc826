import { defineConfig } from 'vitest/config';

// No aliases here: these tests see only what an install gives.
export default defineConfig({
  test: {
    include: ['test/consumers/**/*.test.ts'],
    globalSetup: 'test/consumers/pack.ts',
    maxWorkers: 2,
    unstubEnvs: true,
    testTimeout: 300_000,
    hookTimeout: 600_000,
    // Deleting the installed projects holds up the last worker's exit.
    teardownTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
