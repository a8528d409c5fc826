import { screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Gallery } from '../../../stories/genres/wheel/Gallery.js';
import { touch } from '../../support/cdp.js';
import { clientPoint, keyboard, mouse, pacePointerLock } from '../../support/driver.js';

const control = (name) => screen.queryByRole('button', { name });
const expectWeapon = () => expect.poll(() => screen.getByLabelText('Weapon').textContent);
const expectWheelAt = (name) => expect.poll(() => screen.queryByText(name)).not.toBeNull();

async function start() {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  const host = document.body.appendChild(document.createElement('div'));
  const root = createRoot(host);
  root.render(
    <StrictMode>
      <Gallery />
    </StrictMode>,
  );
  onTestFinished(() => {
    root.unmount();
    host.remove();
    vi.unstubAllGlobals();
  });
  await expect.poll(() => control('Play')).not.toBeNull();
  await mouse.click(control('Play'));
  await expect.poll(() => control('Play')).toBeNull();
}

test('a locked mouse chooses on the weapon wheel, and losing the lock pauses', async () => {
  await pacePointerLock();
  await start();
  const { x, y } = clientPoint(document.querySelector('canvas'));
  await mouse.click({ x, y });
  await expect.poll(() => document.pointerLockElement).not.toBeNull();
  await keyboard.down('KeyR');
  await expectWheelAt('Spark');
  await mouse.move({ x: x + 40, y });
  await mouse.move({ x: x + 80, y });
  await expectWheelAt('Charm');
  await keyboard.up('KeyR');
  await expectWeapon().toBe('Charm 6');
  document.exitPointerLock();
  await expect.poll(() => control('Resume')).not.toBeNull();
});

test('one finger holds the weapon wheel open while another chooses', async () => {
  await start();
  await touch.start(1, screen.getByRole('heading', { level: 1 }));
  await touch.end(1);
  control('Reload or hold').scrollIntoView();
  await touch.start(1, control('Reload or hold'));
  await expectWheelAt('Spark');
  const { x, y } = clientPoint(control('Choose'));
  await touch.start(2, { x, y });
  await touch.move(2, { x: x - 60, y });
  await expectWheelAt('Leaf');
  await touch.end(1);
  await touch.end(2);
  await expectWeapon().toBe('Leaf 6');
});
