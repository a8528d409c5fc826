import { render } from '@testing-library/react';
import { InputProvider } from 'react-game-input';
import { createRig } from '../core/helpers.js';

/** Renders under a rig's provider. */
export function renderGame(ui, options?) {
  const rig = createRig(options);
  const wrapper = ({ children }) => <InputProvider manager={rig.manager}>{children}</InputProvider>;
  return { rig, ...render(ui, { wrapper }) };
}

/** Calls a hook, and keeps what it returned on each render. */
export function renderResults(useResult, options?) {
  const results = [];
  function Probe(props) {
    results.push(useResult(props));
    return null;
  }
  const { rerender, ...game } = renderGame(<Probe />, options);
  return { ...game, results, rerender: (props) => rerender(<Probe {...props} />) };
}
