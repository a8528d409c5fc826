/**
 * Where the pads keep what. Places count from the byte after the report's id, as in WebHID.
 *
 * The sources are SDL and Linux's `hid-playstation.c`. They frame the DualSense's Bluetooth output
 * differently, and this follows Linux. The wait for its light's opening animation, and the
 * DualShock 4's reports 0x12 to 0x19, are from SDL alone.
 */
import type { HidBattery } from './types.js';

/** An output report that sets the light bar, and can set the motors. */
export interface LightReport {
  readonly id: number;
  readonly length: number;
  /** The bytes before the flags. */
  readonly header: (sequence: number) => readonly number[];
  readonly flagsAt: number;
  readonly colorAt: number;
  readonly motorFlagsAt: number;
  /** The weak motor, which the strong one follows. */
  readonly motorsAt: number;
}

export interface Model {
  /** Matches the Gamepad API's id for it, where that has no vendor and product. */
  readonly name: RegExp;
  /** Where the state starts in this extended Bluetooth report, or -1 if it is none. */
  bluetoothStart(id: number, data: DataView): number;
  /** These four are places in the state. The accelerometer follows the gyro. */
  readonly buttonsAt: number;
  readonly gyroAt: number;
  readonly clockAt: number;
  readonly batteryAt: number;
  readonly clockBytes: 2 | 4;
  readonly ticksPerSecond: number;
  /** `undefined` for a fault, such as a battery that is too hot. */
  battery(byte: number): HidBattery | undefined;
  readonly usbLight: LightReport;
  readonly bluetoothLight: LightReport;
  readonly lightFlag: number;
  readonly motorFlags: number;
  /** On Bluetooth the pad animates its light until this tick, and then keeps it until this flag. */
  readonly greeting?: { readonly endsAt: number; readonly releaseFlag: number };
}

function batteryOf(tenths: number, charging: boolean): HidBattery {
  const level = Math.min(100, tenths * 10 + 5) / 100;
  return Object.freeze({ level, charging, low: tenths < 2 && !charging });
}

const DUALSHOCK_4: Model = {
  name: /dual ?shock|\bps4|^wireless controller/i,
  // The higher ids carry sound as well, and a flag tells whether there is any state.
  bluetoothStart: (id, data) => (id >= 0x11 && id <= 0x19 && data.getUint8(0) & 0x80 ? 2 : -1),
  buttonsAt: 4,
  clockAt: 9,
  gyroAt: 12,
  batteryAt: 29,
  clockBytes: 2,
  ticksPerSecond: 187_500,
  battery(byte) {
    const tenths = byte & 0x0f;
    // 11 is a full battery on its cable.
    return tenths > 11 ? undefined : batteryOf(tenths, tenths < 11 && !!(byte & 0x10));
  },
  usbLight: {
    id: 0x05,
    length: 31,
    header: () => [],
    flagsAt: 0,
    colorAt: 5,
    motorFlagsAt: 0,
    motorsAt: 3,
  },
  // The header says that there is state and a checksum, and asks for a report every 4 ms.
  bluetoothLight: {
    id: 0x11,
    length: 77,
    header: () => [0xc4],
    flagsAt: 2,
    colorAt: 7,
    motorFlagsAt: 2,
    motorsAt: 5,
  },
  lightFlag: 0x02,
  motorFlags: 0x01,
};

const DUALSENSE: Model = {
  name: /dual ?sense|\bps5|^wireless controller/i,
  bluetoothStart: (id) => (id === 0x31 ? 1 : -1),
  buttonsAt: 7,
  gyroAt: 15,
  clockAt: 27,
  batteryAt: 52,
  clockBytes: 4,
  ticksPerSecond: 3_000_000,
  battery(byte) {
    // Draining, charging and full are 0, 1 and 2.
    const state = byte >> 4;
    return state > 2 ? undefined : batteryOf(state === 2 ? 10 : byte & 0x0f, state === 1);
  },
  usbLight: {
    id: 0x02,
    length: 47,
    header: () => [],
    flagsAt: 1,
    colorAt: 44,
    motorFlagsAt: 0,
    motorsAt: 2,
  },
  bluetoothLight: {
    id: 0x31,
    length: 77,
    header: (sequence) => [(sequence % 16) << 4, 0x10],
    flagsAt: 3,
    colorAt: 46,
    motorFlagsAt: 2,
    motorsAt: 4,
  },
  lightFlag: 0x04,
  // Rumble as older pads do, and in place of the haptics that play sound.
  motorFlags: 0x03,
  greeting: { endsAt: 10_200_000, releaseFlag: 0x08 },
};

export const SONY = 0x054c;

/** By product: both DualShock 4s, the DualSense and the DualSense Edge. */
export const MODELS: ReadonlyMap<number, Model> = /* @__PURE__ */ new Map([
  [0x05c4, DUALSHOCK_4],
  [0x09cc, DUALSHOCK_4],
  [0x0ce6, DUALSENSE],
  [0x0df2, DUALSENSE],
]);
