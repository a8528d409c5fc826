import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/reader/**/*.test.ts'],
    // A user can have only one Orca running.
    fileParallelism: false,
    // Orca drops events when too many arrive at once, as they can on a stalled machine.
    retry: 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
