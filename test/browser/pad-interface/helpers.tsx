import { act, render, screen } from '@testing-library/react';
import { StrictMode, useRef } from 'react';
import { InputProvider, useMenuNavigation } from 'react-game-input';
import 'react-game-input/styles.css';
import { createTestInput } from 'react-game-input/testing';
import { onTestFinished } from 'vitest';

/** Renders in StrictMode, on a manual clock, with one pad. */
export function play(ui, options = {}) {
  const rig = createTestInput(options);
  onTestFinished(() => rig.dispose());
  const wrapper = ({ children }) => (
    <StrictMode>
      <InputProvider manager={rig.manager}>{children}</InputProvider>
    </StrictMode>
  );
  const view = render(ui, { wrapper });
  const pad = rig.connectGamepad();
  const tap = (...names) => names.forEach((name) => act(() => pad.tap(`Pad.${name}`)));
  return { rig, pad, tap, ...view };
}

export function Menu({ children, ...options }) {
  const ref = useRef(null);
  useMenuNavigation(ref, options);
  return <div ref={ref}>{children}</div>;
}

export const board = () =>
  screen.queryByRole('group', { name: 'On-screen keyboard', hidden: true });
export const currentKey = () => document.querySelector('.rgi-osk [aria-current]');
export const keyNamed = (name) =>
  [...document.querySelectorAll('.rgi-osk-key')].find((key) => key.ariaLabel === name);

/** Walks to each key with the d-pad, and presses it. */
export async function typeKeys(tap, names) {
  for (const name of names) {
    const key = keyNamed(name);
    if (!key) throw new Error(`No key is named ${name}.`);
    for (let left = 30; currentKey() !== key && left; left--)
      await tap(currentKey().parentElement === key.parentElement ? 'DPadRight' : 'DPadDown');
    await tap('South');
  }
}
