import { NAVIGATE_URL } from 'storybook/internal/core-events';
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

// When a page reports that it shows, Storybook rewrites the address, and takes an anchor in it for a
// link to follow. That would add a step to the history, and scroll away from where the reader was.
addons.register('react-game-input/anchors', () => {
  const channel = addons.getChannel();
  const emit = channel.emit.bind(channel);
  channel.emit = (type, ...args) => {
    const isEcho =
      type === NAVIGATE_URL && args[0] === location.hash && window.event instanceof MessageEvent;
    if (!isEcho) emit(type, ...args);
  };
});
