/** Four stubbed pads with moving sticks, and animation frames that run when they are told to. */

const PHASES = 256;
const WAVE = Float64Array.from(
  { length: PHASES },
  (_, i) => 0.7 * Math.sin((2 * Math.PI * (i + 0.5)) / PHASES),
);

export function createStage() {
  const pads = Array.from({ length: 4 }, (_, index) => ({
    id: `Stub ${index} (STANDARD GAMEPAD)`,
    index,
    connected: true,
    mapping: 'standard',
    timestamp: 0,
    axes: [0.01, 0.01, 0.01, 0.01],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 })),
  }));
  const real = { requestAnimationFrame, cancelAnimationFrame };
  let callback;

  const stage = {
    pads,
    polls: 0,
    frames: 0,
    /** Moves every stick, unless `isStill`, then runs the one animation frame that was asked for. */
    frame(isStill) {
      const frame = ++stage.frames;
      for (let p = 0; !isStill && p < pads.length; p++) {
        const pad = pads[p];
        pad.timestamp = frame;
        for (let a = 0; a < 4; a++) pad.axes[a] = WAVE[(frame + p * 11 + a * 64) % PHASES];
      }
      const due = callback;
      callback = undefined;
      due?.(frame);
    },
    press(pad, index, isDown) {
      Object.assign(pads[pad].buttons[index], { pressed: isDown, value: isDown ? 1 : 0 });
    },
    strike() {
      Object.assign(window, real);
      delete navigator.getGamepads;
    },
  };
  navigator.getGamepads = () => (stage.polls++, pads);
  window.requestAnimationFrame = (next) => ((callback = next), 1);
  window.cancelAnimationFrame = () => (callback = undefined);
  return stage;
}
