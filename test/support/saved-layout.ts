import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import {
  InputProvider,
  TouchButton,
  button,
  defineActionMap,
  useActionMap,
} from 'react-game-input';
import 'react-game-input/styles.css';

const hero = defineActionMap('hero', { fire: button([]) });

function Game() {
  useActionMap(hero, { onPress: { fire: () => (document.title += 'fire;') } });
  return createElement(TouchButton, { map: hero, action: 'fire' });
}

createRoot(document.querySelector('main')).render(
  createElement(InputProvider, { storageKey: 'layout-test' }, createElement(Game)),
);
