import type { StorybookConfig } from '@storybook/react-vite';
import { sharedSettings } from '../vite.shared.mjs';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, crossOriginIsolated: true },
  features: { sidebarOnboardingChecklist: false },
  // Vitest adds the shared settings itself, with a cache of its own.
  viteFinal: (vite) =>
    process.env.VITEST
      ? vite
      : { ...vite, plugins: [...(vite.plugins ?? []), sharedSettings('storybook')] },
};

export default config;
