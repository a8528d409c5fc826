import { defineConfig } from 'vitest/config';
import { sharedSettings } from '../../vite.shared.mjs';

export default defineConfig({
  plugins: [sharedSettings('soak')],
  test: {
    environment: 'jsdom',
    include: ['test/reliability/soak.test.tsx'],
    setupFiles: ['test/support/setup.ts'],
  },
});
