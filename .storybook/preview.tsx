import type { Preview } from '@storybook/react-vite';
import { withGameInput } from 'react-game-input/storybook';
import { controlsFromSource } from '../stories/docs/controls.js';
import { DocsPage } from '../stories/docs/DocsPage.js';
import { withFocusHint } from '../stories/docs/focus-hint.js';
import { ThemedContainer } from '../stories/docs/ThemedContainer.js';

const preview: Preview = {
  decorators: [withFocusHint, withGameInput],
  argTypesEnhancers: [controlsFromSource],
  parameters: {
    layout: 'fullscreen',
    gameInput: { pad: 'xbox', folded: true },
    a11y: { test: 'error' },
    docs: { page: DocsPage, container: ThemedContainer },
    controls: { disableSaveFromUI: true },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Showcase',
          'Manual',
          ['*', 'Types'],
          'Shell',
          'Hooks',
          [
            'useActionMap',
            'useActionSelector',
            'useGameLoop',
            'useChord',
            'useChordHeld',
            'useKeyboard',
            'usePointer',
            'useGamepad',
            'useGamepads',
            'InputLayer',
            'useInputMask',
            'InputProvider',
            'useInputFocus',
            'useInputManager',
          ],
          'Actions',
          'Genres',
          'State around the game',
          'Recovery',
          ['EngineErrorBoundary', 'RecoveryScreen', '*', 'Crashes', 'Interruptions'],
          'Players',
          'Combos',
          'Remapping',
          ['RemapPanel'],
          'Interface by pad',
          ['Card game', 'useMenuNavigation'],
          'Touch',
          'Devices',
          'Workers and replays',
          'Recipes',
        ],
      },
    },
  },
};

export default preview;
