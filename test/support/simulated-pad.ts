const BUTTONS = [
  'South',
  'East',
  'West',
  'North',
  'LeftBumper',
  'RightBumper',
  'LeftTrigger',
  'RightTrigger',
  'Select',
  'Start',
  'LeftStickPress',
  'RightStickPress',
  'DPadUp',
  'DPadDown',
  'DPadLeft',
  'DPadRight',
  'Home',
] as const;

type ButtonName = (typeof BUTTONS)[number];

const plugged = new Set<{ index: number }>();

/** The browser's own pads, with the simulated ones in the slots that those leave free. */
function getGamepads() {
  const pads: unknown[] = [...Navigator.prototype.getGamepads.call(navigator)];
  for (const pad of plugged) pads[pad.index] ??= pad;
  return Array.from(pads, (pad) => pad ?? null);
}

/** Plugs a pad into `navigator.getGamepads`, since Chromium cannot emulate one. */
export function plugSimulatedPad(
  id = 'Simulated pad (STANDARD GAMEPAD Vendor: 045e Product: 02fd)',
  { mapping = 'standard', axes = 4, buttons = 17 } = {},
) {
  const pad = {
    id,
    index: [...getGamepads(), null].indexOf(null),
    mapping,
    connected: true,
    timestamp: performance.now(),
    axes: Array<number>(axes).fill(0),
    buttons: BUTTONS.slice(0, buttons).map(() => ({ pressed: false, touched: false, value: 0 })),
  };
  const announce = (type: string) =>
    window.dispatchEvent(Object.assign(new Event(type), { gamepad: pad }));

  function press(name: ButtonName, value = 1) {
    pad.buttons[BUTTONS.indexOf(name)] = { pressed: value > 0.1, touched: value > 0, value };
    pad.timestamp = performance.now();
  }

  plugged.add(pad);
  Object.defineProperty(navigator, 'getGamepads', { configurable: true, value: getGamepads });
  announce('gamepadconnected');

  return {
    press,
    release: (name: ButtonName) => press(name, 0),
    move(stick: 'LeftStick' | 'RightStick', x: number, y: number) {
      pad.axes.splice(stick === 'LeftStick' ? 0 : 2, 2, x, y);
      pad.timestamp = performance.now();
    },
    setButton: (index: number, value: number) => press(BUTTONS[index]!, value),
    moveAxis(index: number, value: number) {
      pad.axes[index] = value;
      pad.timestamp = performance.now();
    },
    unplug() {
      if (!plugged.delete(pad)) return;
      pad.connected = false;
      if (plugged.size === 0) Reflect.deleteProperty(navigator, 'getGamepads');
      announce('gamepaddisconnected');
    },
  };
}
