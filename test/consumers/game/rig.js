import { render } from '@testing-library/react';
import { createElement, useState } from 'react';
import {
  InputProvider,
  button,
  defineActionMap,
  useActionMap,
  useActionSelector,
} from 'react-game-input';
import { createTestInput } from 'react-game-input/testing';

const combat = defineActionMap('combat', { shield: button('KeyQ', { hold: 300 }) });

function Shield() {
  const [raises, setRaises] = useState(0);
  useActionMap(combat, { onPress: { shield: () => setRaises(raises + 1) } });
  return `${useActionSelector(combat, ({ shield }) => shield.held) ? 'up' : 'down'} ${raises}`;
}

/** A component test with no `act` of its own. It returns the text straight after each step. */
export function playWithRig() {
  // Test runners set this, and React then warns of each update outside `act`.
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  const rig = createTestInput();
  const view = render(
    createElement(InputProvider, { manager: rig.manager }, createElement(Shield)),
  );
  const steps = [() => rig.press('KeyQ'), () => rig.advance(300), () => rig.release('KeyQ')];
  const seen = steps.map((step) => {
    step();
    return view.container.textContent;
  });
  view.unmount();
  rig.dispose();
  return seen;
}
