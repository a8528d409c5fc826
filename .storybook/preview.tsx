import { Canvas, Description, Title, useOf } from '@storybook/addon-docs/blocks';
import type { Preview } from '@storybook/react-vite';

function DocsPage() {
  const { csfFile } = useOf('meta', ['meta']);
  return (
    <>
      <Title />
      <Description />
      {Object.values(csfFile.stories).map((story) => (
        <Canvas key={story.id} of={story.moduleExport} sourceState="shown" />
      ))}
    </>
  );
}

const preview: Preview = {
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    // A frame for each story keeps its bindings from the keys that scroll the docs.
    docs: { page: DocsPage, story: { inline: false, height: '480px' } },
    options: {
      storySort: {
        order: [
          'Showcase',
          'Start',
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
          'Genres',
          'Recovery',
          'Players',
          'Combos',
          'Remapping',
          'Interface by pad',
          'Devices',
          'Workers and replays',
          'Recipes',
        ],
      },
    },
  },
};

export default preview;
