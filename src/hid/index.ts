'use client';

export { useHidGamepad } from './use-hid-gamepad.js';
export type { HidGamepad, HidGamepadOptions } from './use-hid-gamepad.js';
export type { HidBattery, HidStatus } from './types.js';

// Here, so that the name compiles only in a game that has the device.
// It names the main entry as games do, since TypeScript loses one of two that take different ways.
declare module '../index.js' {
  interface DeviceControls {
    Gyro: { readonly Turn: 'delta' };
  }
}
