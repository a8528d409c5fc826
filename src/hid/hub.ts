import type {
  DeviceContext,
  DeviceDefinition,
  StartedDevice,
} from '../core/devices/contract/define-device.js';
import { createState } from '../core/devices/contract/device-state.js';
import { seatsOf, type SeatsHost } from '../core/features/players/seats.js';
import { turningOf } from '../core/features/rumble/turning.js';
import { NO_PLAYER } from '../core/runtime/signals/unit.js';
import { allOf } from '../core/support/cleanups.js';
import { onePer } from '../core/support/one-per.js';
import type { Store } from '../core/support/store.js';
import { HidPad } from './hid-pad.js';
import { colorOfPlayer } from './light.js';
import { MODELS, SONY } from './models.js';
import { Notice } from './notice.js';
import type { HidBattery, HidStatus } from './types.js';
import type { Hid, HidConnectionEvent, HidDevice } from './webhid.js';

export interface HubState {
  /** Where those stand who have no pad. */
  readonly access: HidStatus;
  /** Whose request `access` tells of, if it is one player's. */
  readonly asker: number | undefined;
  readonly pads: readonly { player: number; status: HidStatus; battery: HidBattery | undefined }[];
}

/** One mounted hook. */
export interface HubUser {
  /** `undefined` stands for every player. */
  readonly player: number | undefined;
  light?: { readonly color: number; readonly order: number } | undefined;
  /** The notice's text and attributes, or `undefined` if the game wants none. */
  wordNotice(player: number | undefined): [line: string, language: object] | undefined;
}

const STARTING: HubState = { access: 'waiting', asker: undefined, pads: [] };

export const serves = (scope: number | undefined, player: number): boolean =>
  (scope ?? player) === player;

/** A manager's HID pads: which are open, whose each is, and what it shows. */
export class Hub {
  readonly state: Store<HubState>;
  readonly device: DeviceDefinition = {
    name: 'Gyro',
    controls: { Turn: 'delta' },
    start: (context) => this.start(context),
  };
  private readonly publish: (changes: Partial<HubState>) => void;
  private readonly users = new Set<HubUser>();
  private readonly pads = new Map<HidDevice, HidPad>();
  /** Counts the colours that are set, so that the latest wins. */
  private paintings = 0;
  /** These outlast a restart, as the browser's objects do. */
  private readonly choosers = new WeakMap<HidDevice, number | undefined>();
  private readonly warned = new WeakSet<HidDevice>();
  private readonly notice: Notice;
  private running: { readonly context: DeviceContext; readonly hid: Hid } | undefined;
  private isAsking = false;

  constructor(private readonly host: SeatsHost) {
    const [state, update] = createState(STARTING);
    this.state = state;
    this.publish = (changes) => update(host.transaction, changes);
    this.notice = new Notice(host.transaction);
  }

  addUser(user: HubUser): () => void {
    this.users.add(user);
    this.refresh();
    return () => {
      this.users.delete(user);
      this.refresh();
    };
  }

  async request(asker: number | undefined): Promise<void> {
    if (!this.running || this.isAsking) return;
    const filters = [...MODELS.keys()].map((productId) => ({ vendorId: SONY, productId }));
    this.isAsking = true;
    this.publish({ access: 'waiting', asker });
    // Closing the chooser gives no devices. A frame without `allow`, or no gesture, rejects.
    const chosen = await this.running.hid.requestDevice({ filters }).catch(() => []);
    this.isAsking = false;
    if (!this.running) return;
    for (const device of chosen) {
      this.choosers.set(device, asker);
      if (this.pads.get(device)?.status === 'denied') this.remove(device);
      this.add(device);
    }
    this.publish({ access: chosen.length ? 'prompt' : 'denied' });
  }

  /** `undefined` takes the user's colour back. */
  setColor(user: HubUser, color: number | undefined): void {
    user.light = color === undefined ? undefined : { color, order: ++this.paintings };
    this.paintAll();
  }

  private start(context: DeviceContext): StartedDevice<never> {
    const hid = (context.view?.navigator as { hid?: Hid } | undefined)?.hid;
    if (!hid) return this.publish({ access: 'unsupported' });
    const running = (this.running = { context, hid });
    context.listen(hid, 'connect', (event) => this.add((event as HidConnectionEvent).device));
    context.listen(hid, 'disconnect', (event) => this.remove((event as HidConnectionEvent).device));

    const recall = (access: HidStatus, devices: HidDevice[]) => {
      if (this.running !== running) return;
      for (const device of devices) this.add(device);
      if (!this.isAsking) this.publish({ access });
    };
    // The pads that the player has allowed before open with no question.
    hid.getDevices().then(
      (devices) => recall('prompt', devices),
      () => recall('denied', []),
    );

    const { transaction, units } = this.host;
    const refreshAfterRouting = () => transaction.defer(this.refresh);
    return allOf(
      seatsOf(this.host).changes.add(refreshAfterRouting),
      units.changes.add(refreshAfterRouting),
      turningOf(this.host).changes.add(this.paintAll),
      () => {
        this.running = undefined;
        for (const device of this.pads.keys()) this.remove(device);
        this.publish(STARTING);
      },
    );
  }

  private add(device: HidDevice): void {
    const model = device.vendorId === SONY && MODELS.get(device.productId);
    if (model && !this.pads.has(device)) {
      const { connect } = this.running!.context;
      const { clock } = this.host.transaction;
      this.pads.set(device, new HidPad(device, model, { connect, clock, onChange: this.refresh }));
    }
    this.refresh();
  }

  private remove(device: HidDevice): void {
    const pad = this.pads.get(device);
    this.pads.delete(device);
    this.notice.withdraw(device);
    pad?.close();
    this.refresh();
  }

  private readonly refresh = (): void => {
    const pads = [...this.pads.values()];
    const finders = pads.map(({ finder }) => finder);
    this.host.transaction.run(() => {
      for (const pad of pads) {
        pad.finder.consider(this.host.units.pads, finders);
        this.seat(pad);
        this.paint(pad);
        this.warn(pad);
      }
      this.publish({
        pads: pads.map(({ player, status, battery }) => ({ player, status, battery })),
      });
    });
  };

  /** A pad's gyro, light and battery go with its buttons. */
  private seat(pad: HidPad): void {
    const { twin, candidates } = pad.finder;
    const guess = this.choosers.get(pad.device) ?? (candidates.length ? NO_PLAYER : 0);
    pad.player = twin && twin.player >= 0 ? twin.player : guess;
    if (pad.unit) pad.unit.sender.unit.player = pad.player;
  }

  private readonly paintAll = (): void => {
    for (const pad of this.pads.values()) this.paint(pad);
  };

  private paint({ light, player, finder: { twin, candidates } }: HidPad): void {
    const { levels } = turningOf(this.host);
    // Until identical pads are told apart, nobody knows which rumble to repeat, so the light waits.
    if (!twin && candidates.some((pad) => levels.get(pad)?.some(Boolean))) return;
    let latest = { color: colorOfPlayer(player), order: 0 };
    for (const user of this.users)
      if (user.light && user.light.order > latest.order && serves(user.player, player))
        latest = user.light;
    light?.show(latest.color, twin && levels.get(twin));
  }

  /** Once for each draining, although the level may waver at the limit. */
  private warn({ device, battery, player }: HidPad): void {
    if (battery && (battery.charging || battery.level > 0.3)) {
      this.warned.delete(device);
      this.notice.withdraw(device);
    }
    if (!battery?.low || this.warned.has(device) || !this.running) return;
    const isShared = seatsOf(this.host).units.some((unit) => unit.player > 0) || player > 0;
    const wordings = [...this.users]
      .filter((user) => serves(user.player, player))
      .map((user) => user.wordNotice(isShared && player >= 0 ? player : undefined));
    const [wording] = wordings;
    if (!wording || wordings.includes(undefined)) return;
    this.warned.add(device);
    this.notice.add(device, wording[0], this.running.context.view!.document, wording[1]);
  }
}

export const hubOf = /* @__PURE__ */ onePer((host: SeatsHost) => new Hub(host));
