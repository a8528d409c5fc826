import type { Preview } from '@storybook/react-vite';

const preview: Preview = {
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    options: {
      storySort: {
        order: [
          'Showcase',
          'Start',
          'Hooks',
          'Recovery',
          'Players',
          'Combos',
          'Remapping',
          'Devices',
          'Workers and replays',
          'Recipes',
        ],
      },
    },
  },
};

export default preview;
