import { render, waitFor } from '@testing-library/react';
import { StrictMode, useRef } from 'react';
import { InputProvider, useMenuNavigation } from 'react-game-input';
import { expect, onTestFinished } from 'vitest';
import { plugSimulatedPad } from '../../support/simulated-pad.js';
import { frames } from '../../support/driver.js';

export const COLUMN = { display: 'grid', gap: 12, width: 300, justifyItems: 'start' };
export const eventually = (check) => waitFor(check, { timeout: 5000 });

export function Menu({ children, style = COLUMN, ...options }) {
  const ref = useRef(null);
  useMenuNavigation(ref, options);
  return (
    <div ref={ref} style={style} data-testid="menu">
      {children}
    </div>
  );
}

/** The name of what the player sees as current. */
export function current() {
  let focused = document.activeElement;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const item = document.getElementById(focused.getAttribute('aria-activedescendant')) ?? focused;
  return (item.ariaLabel ?? (item.labels?.[0] ?? item).textContent).trim();
}

export const expectCurrent = (name) => eventually(() => expect(current()).toBe(name));

/** Renders a game and plugs in a pad. `tap` takes buttons, and the d-pad's sides by direction. */
export async function play(ui) {
  const view = render(
    <StrictMode>
      <InputProvider storageKey={null}>{ui}</InputProvider>
    </StrictMode>,
  );
  const pad = plugSimulatedPad();
  onTestFinished(() => pad.unplug());
  await frames();
  async function tap(...names) {
    for (const name of names) {
      const button = /^(Up|Down|Left|Right)$/.test(name) ? `DPad${name}` : name;
      pad.press(button);
      await frames();
      pad.release(button);
      await frames();
    }
  }
  /** Returns what was current after each. */
  async function walk(...names) {
    const path = [];
    for (const name of names) {
      await tap(name);
      path.push(current());
    }
    return path.join(' ');
  }
  return { ...view, pad, tap, walk };
}
