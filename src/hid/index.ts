'use client';

export { useHidGamepad } from './use-hid-gamepad.js';
export type { HidGamepad, HidGamepadOptions } from './use-hid-gamepad.js';
export type { HidBattery, HidStatus } from './types.js';

// Here, so that the name compiles only in a game that has the device.
declare module '../core/model/controls/names.js' {
  interface DeviceControls {
    Gyro: { readonly Turn: 'delta' };
  }
}
