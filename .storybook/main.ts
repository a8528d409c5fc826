import type { StorybookConfig } from '@storybook/react-vite';
import { sharedSettings } from '../vite.shared.mjs';
import { listManual, manualIndexer, manualPlugin } from './manual.mjs';
import { referencePlugin } from './reference.mjs';
import { makeSearchable } from './search.mjs';

// Vitest adds the shared settings itself, with a cache of its own, and has no use for the manual.
const isTest = Boolean(process.env.VITEST);
const manual = isTest ? [] : listManual().map(({ path }) => path);

const config: StorybookConfig & { storyIndexGenerator: unknown } = {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.stories.tsx', ...manual],
  experimental_indexers: (indexers = []) => [...indexers, manualIndexer],
  storyIndexGenerator: makeSearchable,
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, crossOriginIsolated: true },
  features: { sidebarOnboardingChecklist: false, experimentalSearchDocsHeadings: true },
  typescript: { reactDocgen: false },
  viteFinal: (vite) => ({
    ...vite,
    plugins: [
      ...(vite.plugins ?? []),
      referencePlugin,
      ...(isTest ? [] : [manualPlugin, sharedSettings('storybook')]),
    ],
  }),
};

export default config;
