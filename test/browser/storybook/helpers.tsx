import { StrictMode } from 'react';
import { render } from '@testing-library/react';
import { getStoryPad, withGameInput } from 'react-game-input/storybook';
import { onTestFinished } from 'vitest';

let count = 0;

/** Renders `children` as Storybook would, with `gameInput` for its parameter. */
export function showStory(children, gameInput: unknown = { pad: 'xbox' }, viewMode = 'story') {
  const canvasElement = document.body.appendChild(document.createElement('div'));
  const context = { id: `story-${count++}`, parameters: { gameInput }, viewMode, canvasElement };
  const Story = () => children;
  const Decorated = () => withGameInput(Story, context);
  const { unmount } = render(<Decorated />, { container: canvasElement, wrapper: StrictMode });
  return { context, unmount, pad: (index = 0) => getStoryPad(context, index) };
}

export const docks = () =>
  [...document.querySelectorAll('rgi-story-pads')].map((host) => host.shadowRoot!);

/** A button of the drawn pads, by its accessible name. */
export function drawn(name: string, pad = 0, dock = 0) {
  return [...docks()[dock].querySelectorAll('button')].filter(
    (button) => (button.getAttribute('aria-label') ?? button.textContent) === name,
  )[pad];
}

/** Stands for a pad that the browser lists, since Chromium cannot emulate one. */
export function plugBrowserPad(index = 0) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const pad = {
    id: 'Real',
    index,
    mapping: 'standard',
    connected: true,
    axes: [0, 0, 0, 0],
    buttons,
  };
  const list = Object.assign([null, null, null, null], { [index]: pad });
  Object.defineProperty(navigator, 'getGamepads', { configurable: true, value: () => list });
  const unplug = () => void Reflect.deleteProperty(navigator, 'getGamepads');
  onTestFinished(unplug);
  window.dispatchEvent(new Event('gamepadconnected'));
  return {
    unplug,
    setSouth: (pressed) => void (buttons[0] = { pressed, value: Number(pressed) }),
  };
}
