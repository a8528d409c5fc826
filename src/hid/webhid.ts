/** The part of WebHID that is used. It lacks feature reports on purpose: see `HidPad`. */
export interface HidDevice extends EventTarget {
  readonly vendorId: number;
  readonly productId: number;
  readonly productName: string;
  readonly opened: boolean;
  open(): Promise<void>;
  close(): Promise<void>;
  sendReport(id: number, data: Uint8Array): Promise<void>;
}

export interface InputReportEvent extends Event {
  readonly reportId: number;
  readonly data: DataView;
}

export interface HidConnectionEvent extends Event {
  readonly device: HidDevice;
}

export interface Hid extends EventTarget {
  getDevices(): Promise<HidDevice[]>;
  requestDevice(options: {
    filters: { vendorId: number; productId: number }[];
  }): Promise<HidDevice[]>;
}

interface Sharing {
  users: number;
  /** It was opened here, and not by the game. */
  isOurs: boolean;
  queue: Promise<unknown>;
}

const sharings = /* @__PURE__ */ new WeakMap<HidDevice, Sharing>();

/**
 * Keeps a device open until `release`. A page has one object for it, which rejects `open` and
 * `close` while either is under way, so remounts and other managers take turns.
 */
export function holdOpen(device: HidDevice): { opened: Promise<void>; release(): void } {
  const sharing = sharings.get(device) ?? { users: 0, isOurs: false, queue: Promise.resolve() };
  sharings.set(device, sharing);

  async function settle(): Promise<void> {
    const isWanted = sharing.users > 0;
    if (isWanted === device.opened || !(isWanted || sharing.isOurs)) return;
    await (isWanted ? device.open() : device.close());
    sharing.isOurs = isWanted;
  }

  function count(change: number): Promise<void> {
    sharing.users += change;
    const settled = sharing.queue.then(settle);
    sharing.queue = settled.catch(() => {});
    return settled;
  }

  return { opened: count(1), release: () => void count(-1) };
}
