import { InputProvider, useChord, useGamepadPolling } from 'react-game-input';
import { mount } from './measure.js';

const TAP_MS = 10;
/** It shares no factor with a frame or a poll, so the taps meet them at every phase. */
const PERIOD_MS = 47.3;
const FRAME_MS = 1000 / 30;

function Game({ polls, onPress }) {
  useGamepadPolling({ enabled: polls });
  useChord('Pad.South', onPress);
  return null;
}

/** A pad that is tapped by the clock, under 30 frames a second. Gives the share of taps seen, and the cost. */
async function play(polls, taps) {
  const real = { requestAnimationFrame, cancelAnimationFrame, setInterval };
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const pads = [
    { id: 'Stub', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons },
  ];
  let [start, seen, busy] = [Infinity, 0, 0];
  navigator.getGamepads = () => {
    const elapsed = performance.now() - start;
    buttons[0].value = +(elapsed > 0 && elapsed < taps * PERIOD_MS && elapsed % PERIOD_MS < TAP_MS);
    return pads;
  };
  window.requestAnimationFrame = (callback) =>
    setTimeout(() => callback(performance.now()), FRAME_MS - (performance.now() % FRAME_MS) + 1);
  window.cancelAnimationFrame = clearTimeout;
  window.setInterval = (callback, ms) =>
    real.setInterval.call(
      window,
      () => {
        const before = performance.now();
        callback();
        if (before > start) busy += performance.now() - before;
      },
      ms,
    );

  const stop = await mount(
    <InputProvider storageKey={null}>
      <Game polls={polls} onPress={() => seen++} />
    </InputProvider>,
  );
  start = performance.now() + 200;
  await new Promise((resolve) => setTimeout(resolve, 200 + taps * PERIOD_MS));
  stop();
  Object.assign(window, real);
  delete navigator.getGamepads;
  return { polls, share: seen / taps, busyShare: busy / (taps * PERIOD_MS) };
}

export const polling = async ({ taps }) => [await play(false, taps), await play(true, taps)];
