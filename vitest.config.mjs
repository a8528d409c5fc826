import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { chromiumLaunchOptions, findChromium, NO_CHROMIUM } from './scripts/browsers.mjs';
import { browserSettings } from './test/support/browser-settings.mjs';
import { faults } from './test/support/faults.mjs';
import { tutorialFiles } from './test/support/tutorial-files.mjs';
import { sharedSettings } from './vite.shared.mjs';

const chromium = findChromium();
if (!chromium && process.env.CI === 'true') throw new Error(NO_CHROMIUM);

const inChromium = (...setupFiles) => ({
  setupFiles: ['test/support/setup-chromium.ts', ...setupFiles],
  ...browserSettings('chromium', playwright({ launchOptions: chromiumLaunchOptions(chromium) }), {
    collectGarbage: ({ page }) => page.requestGC(),
  }),
});

const unit = {
  plugins: [sharedSettings('unit')],
  test: {
    name: 'unit',
    environment: 'jsdom',
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/{browser,firefox,consumers,reader}/**', 'test/reliability/soak.test.tsx'],
    setupFiles: ['test/support/setup.ts'],
    // Vitest would leave one core free, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: 30_000,
  },
};

const chromiumProjects = () => [
  {
    plugins: [sharedSettings('browser'), faults, tutorialFiles],
    test: {
      name: 'browser',
      include: ['test/browser/**/*.test.{ts,tsx}'],
      ...inChromium('test/support/setup-browser.ts'),
    },
  },
  {
    plugins: [storybookTest({ configDir: '.storybook' }), sharedSettings('stories')],
    test: { name: 'stories', ...inChromium() },
  },
];

const leftOutNotice = {
  onTestRunEnd: () => console.warn(`\nThe browser and story tests were LEFT OUT. ${NO_CHROMIUM}`),
};

export default defineConfig({
  test: {
    projects: chromium ? [unit, ...chromiumProjects()] : [unit],
    reporters: chromium ? ['default'] : ['default', leftOutNotice],
    coverage: { include: ['src/**/*.{ts,tsx}'] },
  },
});
