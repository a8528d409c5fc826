import { useEffect, useRef, useState } from 'react';
import { Dialog as BaseDialog } from '@base-ui/react';
import { Dialog as MuiDialog } from '@mui/material';
import { screen } from '@testing-library/react';
import { Dialog as RadixDialog } from 'radix-ui';
import { Dialog as AriaDialog, Modal as AriaModal } from 'react-aria-components';
import {
  EngineErrorBoundary,
  InputLayer,
  VirtualCursor,
  useChord,
  useMenuNavigation,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { clientPoint, frames, mouse } from '../../support/driver.js';
import { drawn, showStory } from './helpers.js';

const SHEET = { position: 'fixed', top: 200, left: 200, background: 'white' } as const;

function Native({ onClose, children }) {
  const dialog = useRef(null);
  useEffect(() => dialog.current.showModal(), []);
  return (
    <dialog ref={dialog} onClose={onClose} style={{ transform: 'scale(1)', overflow: 'hidden' }}>
      {children}
    </dialog>
  );
}

function Popover({ onClose, children }) {
  const popover = useRef(null);
  useEffect(() => void popover.current.togglePopover(true), []);
  return (
    <div ref={popover} popover="auto" onToggle={(it) => it.newState === 'closed' && onClose()}>
      {children}
    </div>
  );
}

const POPUPS = {
  'a native modal': Native,
  'a popover': Popover,
  'Radix’s dialog': ({ onClose, children }) => (
    <RadixDialog.Root open onOpenChange={onClose}>
      <RadixDialog.Portal>
        <RadixDialog.Overlay style={{ position: 'fixed', inset: 0 }} />
        <RadixDialog.Content style={SHEET} aria-describedby={undefined}>
          <RadixDialog.Title>Paused</RadixDialog.Title>
          {children}
        </RadixDialog.Content>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  ),
  'Base UI’s dialog': ({ onClose, children }) => (
    <BaseDialog.Root open onOpenChange={onClose}>
      <BaseDialog.Portal>
        <BaseDialog.Popup style={SHEET}>{children}</BaseDialog.Popup>
      </BaseDialog.Portal>
    </BaseDialog.Root>
  ),
  'React Aria’s modal': ({ onClose, children }) => (
    <AriaModal isOpen isDismissable onOpenChange={onClose} style={SHEET}>
      <AriaDialog aria-label="Paused">{children}</AriaDialog>
    </AriaModal>
  ),
  'MUI’s dialog': ({ onClose, children }) => (
    <MuiDialog open onClose={onClose}>
      {children}
    </MuiDialog>
  ),
};

function Menu({ onClose }) {
  const menu = useRef(null);
  useMenuNavigation(menu);
  return (
    <div ref={menu} style={{ display: 'grid' }}>
      <button>Options</button>
      <button onClick={onClose}>Resume</button>
    </div>
  );
}

function Game({ Popup }) {
  const [isPaused, setPaused] = useState(false);
  const close = () => setPaused(false);
  useChord('Pad.Start', () => setPaused(true));
  return (
    isPaused && (
      <Popup onClose={close}>
        <InputLayer modal>
          <Menu onClose={close} />
        </InputLayer>
      </Popup>
    )
  );
}

describe.each(['story', 'docs'])('in the %s view', (viewMode) => {
  test.each(Object.keys(POPUPS))('the pad opens, works and closes %s, twice', async (name) => {
    showStory(<Game Popup={POPUPS[name]} />, undefined, viewMode);
    for (let round = 0; round < 2; round++) {
      await mouse.click(drawn('Start'));
      (await screen.findByText('Options')).focus();
      await frames(4);
      await mouse.click(drawn('D-pad down'));
      await expect.poll(() => document.activeElement.textContent).toBe('Resume');
      await mouse.click(drawn('South'));
      await expect.poll(() => screen.queryByText('Resume')).toBeNull();
      await frames(4);
    }
  });
});

test('a button that opened a native modal stays held until the mouse lets go', async () => {
  showStory(<Game Popup={Native} />);
  await mouse.move(drawn('Start'));
  await mouse.down();
  await screen.findByText('Options');
  await frames(4);
  expect(drawn('Start').ariaPressed).toBe('true');
  await mouse.up();
  await expect.poll(() => drawn('Start').ariaPressed).toBe('false');
});

test('the pad works a recovery screen', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => error.mockRestore());
  function Fragile() {
    useChord('Pad.North', () => {
      throw new Error('Broken');
    });
    return <p>Playing</p>;
  }
  showStory(
    <EngineErrorBoundary>
      <Fragile />
    </EngineErrorBoundary>,
  );
  await mouse.click(drawn('North'));
  await screen.findByText('Try again');
  // The screen ignores the presses of its first moments.
  await vi.waitFor(
    async () => {
      await mouse.click(drawn('South'));
      screen.getByText('Playing');
    },
    { timeout: 20_000, interval: 1000 },
  );
  expect(screen.queryByText('Try again')).toBeNull();
});

test('the pad drives the virtual cursor, which cannot click the pad itself', async () => {
  const clicks = [];
  const { pad } = showStory(
    <div style={{ position: 'fixed', inset: 0 }} onClickCapture={() => clicks.push('game')}>
      <VirtualCursor speed={600} />
    </div>,
  );
  await mouse.click(drawn('North'));
  await pad().move('Pad.LeftStick', 0, -1);
  await pad().move('Pad.LeftStick', 0, 0);
  await mouse.click(drawn('South'));
  await expect.poll(() => clicks).toEqual(['game']);

  const cursor = document.querySelector('.rgi-cursor');
  const goal = clientPoint(drawn('Unplug'));
  for (let distance = Infinity; distance > 8;) {
    const { left, top } = cursor.getBoundingClientRect();
    distance = Math.hypot(goal.x - left, goal.y - top);
    const scale = (distance > 100 ? 1 : 0.5) / Math.max(distance, 1);
    await pad().move('Pad.LeftStick', (goal.x - left) * scale, (goal.y - top) * scale);
  }
  await pad().move('Pad.LeftStick', 0, 0);
  await pad().tap('Pad.South');
  expect([drawn('Plug in'), clicks]).toEqual([undefined, ['game']]);
});
