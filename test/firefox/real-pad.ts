import { expect, onTestFinished } from 'vitest';

interface GamepadServiceTest {
  standardMapping: string;
  noMapping: string;
  noHand: string;
  addGamepad(id: string, mapping: string, hand: string, ...counts: number[]): Promise<number>;
  removeGamepad(handle: number): void;
  newButtonValueEvent(
    handle: number,
    button: number,
    pressed: boolean,
    touched: boolean,
    value: number,
  ): void;
  newAxisMoveEvent(handle: number, axis: number, value: number): void;
}

declare global {
  interface Navigator {
    requestGamepadServiceTest(): GamepadServiceTest;
  }
}

/**
 * Feeds a pad through Firefox's own gamepad pipeline, so that the page gets a real `Gamepad`.
 * As with hardware, the page sees it only after its first press. It is unplugged after the test.
 */
export async function plugRealPad({
  id = '045e-02fd-Xbox Wireless Controller',
  standard = true,
  buttons = 17,
  axes = 4,
} = {}) {
  const service = navigator.requestGamepadServiceTest();
  const mapping = standard ? service.standardMapping : service.noMapping;
  const handle = await service.addGamepad(id, mapping, service.noHand, buttons, axes, 1, 0, 0);
  let plugged = true;

  async function unplug() {
    if (plugged) service.removeGamepad(handle);
    plugged = false;
    await expect.poll(() => navigator.getGamepads().some((pad) => pad?.id === id)).toBe(false);
  }
  onTestFinished(unplug);

  return {
    press: (button: number, value = 1) =>
      service.newButtonValueEvent(handle, button, true, true, value),
    release: (button: number) => service.newButtonValueEvent(handle, button, false, false, 0),
    moveAxis: (axis: number, value: number) => service.newAxisMoveEvent(handle, axis, value),
    unplug,
  };
}
