import { addons, type State } from 'storybook/manager-api';
import { create } from 'storybook/theming';

const base = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';

const hasControls = ({ index, storyId }: State) => {
  const entry = index?.[storyId];
  return entry?.type === 'story' && Object.keys(entry.initialArgs ?? {}).length > 0;
};

addons.setConfig({
  theme: create({ base, brandTitle: 'react-game-input' }),
  // The games need the keys and the room.
  ui: { enableShortcuts: false },
  layoutCustomisations: { showPanel: (state, isShown) => isShown && hasControls(state) },
});
