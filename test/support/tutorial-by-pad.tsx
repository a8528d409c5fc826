import { render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, onTestFinished, test } from 'vitest';
import App from '/__tutorial/src/App.tsx';
import '/__tutorial/src/index.css';
import { frames } from './driver.js';

interface Pad {
  setButton(index: number, value: number): void;
  moveAxis(index: number, value: number): void;
}

type Plug = (
  id: string,
  layout: { mapping: string; axes: number; buttons: number },
) => Promise<Pad>;

const STANDARD = { mapping: 'standard', axes: 4, buttons: 17 };
const [SOUTH, START] = [0, 9];
const SLOW = { timeout: 60_000 };

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const isPaused = () => !!screen.queryByText('Paused');
const offer = () => screen.queryByRole('region', { name: 'Set up this controller' });
const until = (look: () => unknown) => expect.poll(look, { timeout: 15_000 }).toBeTruthy();

const isShown = (index: number, value: number) =>
  navigator.getGamepads().some((pad) => pad?.buttons[index]?.value === value);

/** A twin reports the same just after the poll that found the pad's press. */
async function tap(index: number, pad: Pad, twin?: Pad) {
  for (const value of [1, 0]) {
    pad.setButton(index, value);
    if (twin && value) {
      while (!isShown(index, value)) await wait(0);
      // This makes the game poll now. Waiting for a frame would let a slow paint hold the twin up.
      window.dispatchEvent(new Event('gamepadconnected'));
    }
    twin?.setButton(index, value);
    await frames();
    while (isShown(index, 1) !== !!value) await wait(0);
    await frames();
  }
}

/** The first ledge is at the right wall, so only a hero who both runs and jumps gets there. */
const climb = (jump: () => Promise<void>) =>
  until(() => jump().then(() => screen.queryByText(/^Height 1 /)));

function openGame() {
  onTestFinished(() => localStorage.clear());
  render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

/** Plays the tutorial's game with the pads that `plug` gives the browser. */
export function testTutorialByPad(plug: Plug): void {
  const plugUnknown = () =>
    plug('2dc8-6001-8BitDo SN30 Pro', { mapping: '', axes: 8, buttons: 11 });

  test("an unknown pad plays the tutorial's game at once, under the offer", SLOW, async () => {
    openGame();
    const pad = await plugUnknown();
    await tap(SOUTH, pad);
    await until(offer);
    pad.moveAxis(0, 0.9);
    await climb(() => tap(SOUTH, pad));
    pad.moveAxis(0, 0);

    await tap(START, pad);
    await until(isPaused);
    pad.moveAxis(7, 1);
    await expect.poll(() => document.activeElement!.textContent).toBe('Controls');
  });

  test('an unknown pad sets itself up, and then jumps by its own bottom button', SLOW, async () => {
    const bottom = 2;
    openGame();
    const pad = await plugUnknown();
    await tap(bottom, pad);
    await until(offer);
    await wait(600);
    await tap(bottom, pad);
    await until(() => screen.queryByText('What should it be set up as?'));
    await tap(bottom, pad);
    await until(() => screen.queryByText('Step 1 of 24'));
    await frames();
    await tap(bottom, pad);
    const skipTo = (text: string) =>
      expect
        .poll(() => tap(bottom, pad).then(() => screen.queryByText(text)), { timeout: 30_000 })
        .toBeTruthy();
    await skipTo('Left stick right');
    await frames();
    pad.moveAxis(0, 0.9);
    await until(() => screen.queryByText(/let it go/));
    pad.moveAxis(0, 0);
    await until(() => screen.queryByText('Step 13 of 24'));
    await skipTo('Try it out');
    await tap(bottom, pad);
    await until(() => !screen.queryByText('Try it out'));

    expect(isPaused()).toBe(true);
    await wait(600);
    await tap(bottom, pad);
    await until(() => !isPaused());
    pad.moveAxis(0, 0.9);
    await climb(() => tap(bottom, pad));
  });

  test(
    'a pad with a late twin plays it, and pauses and resumes once for each press',
    SLOW,
    async () => {
      openGame();
      const pads: [Pad, Pad] = [
        await plug('054c-0ce6-DualSense Wireless Controller', STANDARD),
        await plug('28de-11ff-Microsoft X-Box 360 pad 0', STANDARD),
      ];
      for (const pad of pads) pad.moveAxis(0, 0.9);
      await climb(() => tap(SOUTH, ...pads));
      for (const pad of pads) pad.moveAxis(0, 0);
      const states: boolean[] = [];
      for (let press = 0; press < 4; press++) {
        await wait(200);
        await tap(START, ...pads);
        states.push(isPaused());
      }
      expect(states).toEqual([true, false, true, false]);
    },
  );
}
