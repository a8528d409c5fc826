/**
 * A DualShock 4 or DualSense behind `navigator.hid`. Its bytes follow SDL's hidapi drivers and
 * Linux's hid-playstation.c. Places count the report's id, as theirs do and the package's do not.
 */
const MODELS = {
  'DualShock 4': {
    productId: 0x09cc,
    bluetooth: { id: 0x11, stateAt: 3 },
    state: { buttons: 4, clock: 9, gyro: 12, accelerometer: 18, battery: 29 },
    ticksPerMs: 187.5,
    light: {
      flag: 0x02,
      usb: { id: 0x05, size: 32, flags: 1, red: 6, motorFlags: 1, weak: 4 },
      bluetooth: { id: 0x11, size: 78, flags: 3, red: 8, motorFlags: 3, weak: 6 },
    },
  },
  DualSense: {
    productId: 0x0ce6,
    bluetooth: { id: 0x31, stateAt: 2 },
    state: { buttons: 7, clock: 27, gyro: 15, accelerometer: 21, battery: 52 },
    ticksPerMs: 3000,
    light: {
      flag: 0x04,
      usb: { id: 0x02, size: 48, flags: 2, red: 45, motorFlags: 1, weak: 3 },
      bluetooth: { id: 0x31, size: 78, flags: 4, red: 47, motorFlags: 3, weak: 5 },
    },
  },
};

export type ModelName = keyof typeof MODELS;

/** A `'basic'` pad is on Bluetooth, and nothing has switched it to extended reports. */
export type Link = 'usb' | 'basic' | { crc32(bytes: Uint8Array): number };

const refuse = (name: string) => new DOMException('The simulated pad refuses.', name);

export class SimulatedHidPad extends EventTarget {
  readonly vendorId = 0x054c;
  readonly productId: number;
  opened = false;
  /** In degrees a second. A turn to the left, and the nose going up, are positive. */
  rates = { pitch: 0, yaw: 0 };
  /** Cross is 0x20. */
  buttons = 0;
  /** The level is in tenths, and 0x10 is a cable. */
  battery = 8;
  /** Since it was switched on. */
  ms = 60_000;
  light = '#000000';
  /** What the last report left its motors at, from 0 to 255. */
  motors = { strong: 0, weak: 0 };
  /** Every report that it was sent, with its id, and the id of each feature report asked for. */
  readonly received: number[][] = [];
  private isBusy = false;

  constructor(
    readonly productName: ModelName,
    readonly link: Link = 'usb',
  ) {
    super();
    this.productId = MODELS[productName].productId;
  }

  open = () => this.become(true);
  close = () => this.become(false);

  receiveFeatureReport(id: number) {
    this.received.push([id]);
    return Promise.reject(refuse('NotAllowedError'));
  }

  async sendReport(id: number, data: Uint8Array) {
    if (!this.opened) throw refuse('InvalidStateError');
    const { link } = this;
    const bytes = Uint8Array.of(id, ...data);
    this.received.push([...bytes]);
    const { light } = MODELS[this.productName];
    const format = link === 'usb' ? light.usb : light.bluetooth;
    if (id !== format.id || bytes.length !== format.size) throw refuse('NotAllowedError');
    const crc = new DataView(bytes.buffer).getUint32(bytes.length - 4, true);
    if (typeof link === 'object' && crc !== link.crc32(Uint8Array.of(0xa2, ...bytes.slice(0, -4))))
      return;
    if (bytes[format.motorFlags]! & 1)
      this.motors = { weak: bytes[format.weak]!, strong: bytes[format.weak + 1]! };
    else if (this.productName === 'DualSense') this.motors = { strong: 0, weak: 0 };
    if (!(bytes[format.flags]! & light.flag)) return;
    const color = Array.from(bytes.subarray(format.red, format.red + 3));
    this.light = `#${color.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  }

  /** The report that comes `ms` after the last one, with its id. */
  nextReport(ms = 4): Uint8Array {
    const { link, rates } = this;
    const { bluetooth, state, ticksPerMs } = MODELS[this.productName];
    this.ms += ms;
    if (link === 'basic') return Uint8Array.of(1, 128, 128, 128, 128, this.buttons | 8, 0, 0, 0, 0);
    const bytes = new Uint8Array(link === 'usb' ? 64 : 78);
    bytes.set(link === 'usb' ? [1] : [bluetooth.id, 0xc0]);
    const block = new DataView(bytes.buffer, link === 'usb' ? 1 : bluetooth.stateAt);
    const ticks = Math.round(this.ms * ticksPerMs);
    if (this.productName === 'DualSense') block.setUint32(state.clock, ticks, true);
    else block.setUint16(state.clock, ticks, true);
    block.setUint8(state.buttons, this.buttons | 8);
    block.setInt16(state.gyro, Math.round(rates.pitch * 16), true);
    block.setInt16(state.gyro + 2, Math.round(rates.yaw * 16), true);
    block.setInt16(state.accelerometer + 2, 8192, true);
    block.setUint8(state.battery, this.battery);
    if (link !== 'usb') {
      const crc = link.crc32(Uint8Array.of(0xa1, ...bytes.slice(0, -4)));
      new DataView(bytes.buffer).setUint32(74, crc, true);
    }
    return bytes;
  }

  send(bytes = this.nextReport()) {
    const report = { device: this, reportId: bytes[0], data: new DataView(bytes.slice(1).buffer) };
    if (this.opened) this.dispatchEvent(Object.assign(new Event('inputreport'), report));
  }

  private async become(opened: boolean) {
    if (this.isBusy || (opened && this.opened)) throw refuse('InvalidStateError');
    this.isBusy = true;
    await Promise.resolve();
    this.isBusy = false;
    this.opened = opened;
  }
}

/** Replaces `navigator.hid` until `remove()`. Its chooser picks `choice`, or is closed. */
export class SimulatedHid extends EventTarget {
  choice: SimulatedHidPad | undefined;

  constructor(readonly allowed: SimulatedHidPad[] = []) {
    super();
    Object.defineProperty(navigator, 'hid', { configurable: true, value: this });
  }

  getDevices = async () => [...this.allowed];

  async requestDevice({ filters }: { filters: { vendorId: number; productId: number }[] }) {
    const pad = this.choice;
    if (!pad || !filters.some(({ productId }) => productId === pad.productId)) return [];
    if (!this.allowed.includes(pad)) this.allowed.push(pad);
    return [pad];
  }

  plug(device: SimulatedHidPad) {
    this.allowed.push(device);
    this.dispatchEvent(Object.assign(new Event('connect'), { device }));
  }

  unplug(device: SimulatedHidPad) {
    this.allowed.splice(this.allowed.indexOf(device), 1);
    device.opened = false;
    this.dispatchEvent(Object.assign(new Event('disconnect'), { device }));
  }

  remove = () => void Reflect.deleteProperty(navigator, 'hid');
}
