import { UnitSender } from '../../devices/contract/sender.js';
import { RESERVED_ENTIRELY, RESERVED_FOR_NOBODY } from '../../runtime/signals/report.js';
import { Unit } from '../../runtime/signals/unit.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

export type PadMouseHost = Needs<
  'transaction' | 'routes' | 'router' | 'units' | 'devices' | 'page'
>;

/** A mouse that is a pad's, to players, masks and handlers. Only its bindings are the mouse's. */
class PadMouse {
  private readonly own: UnitSender;
  /** The real mouse shows the same state, for `usePointer` and each event's `pointer`. */
  private readonly real: UnitSender;
  private readonly point = { x: 0, y: 0 };
  private isMirroredDown = false;
  private button: 'Left' | 'Right' = 'Left';

  constructor(
    private readonly host: PadMouseHost,
    private readonly pad: Unit,
  ) {
    const unit = new Unit(host.transaction, host.units.mouse.device, pad.id, pad.kind);
    unit.owner = pad;
    this.own = new UnitSender(host, unit);
    this.real = host.devices.find('Mouse')!.sender;
  }

  /** Where the real mouse was last, if it has been seen and is the same player's. */
  get realPlace(): Readonly<{ x: number; y: number }> | undefined {
    const isKnown = this.prepare() && this.real.control('Position').signal.isLive;
    return isKnown ? this.host.page.pointer : undefined;
  }

  moveTo(x: number, y: number): void {
    const { point, own, real } = this;
    const { page } = this.host;
    const isMirrored = this.prepare();
    point.x = x;
    point.y = y;
    page.toGamePixels(point);
    own.control('Position').set(point.x, point.y);
    if (!isMirrored) return;
    page.pointer.x = x;
    page.pointer.y = y;
    real.control('Position').set(point.x, point.y);
  }

  press(button: 'Left' | 'Right', isOnPageControl: boolean): void {
    this.button = button;
    const mirror = this.real.control(button);
    this.isMirroredDown = this.prepare() && !mirror.signal.isLive;
    if (this.isMirroredDown) {
      // So it reaches no action, and does not count as a use of the mouse.
      Object.assign(mirror.report, { reservedFor: RESERVED_ENTIRELY, isStale: true });
      mirror.set(1);
    }
    const own = this.own.control(button);
    own.report.reservedFor = isOnPageControl ? RESERVED_ENTIRELY : RESERVED_FOR_NOBODY;
    own.set(1);
  }

  release(isCanceled: boolean): void {
    const own = this.own.control(this.button);
    this.prepare();
    if (isCanceled) own.cancel();
    else if (own.signal.isLive) own.set(0);
    if (this.isMirroredDown) this.real.control(this.button).cancel();
    this.isMirroredDown = false;
  }

  /** Returns whether the real mouse is the same player's. */
  private prepare(): boolean {
    const { own, real } = this;
    own.time = real.time = this.host.transaction.clock.now();
    own.unit.player = Math.max(0, this.pad.player);
    return own.unit.player === real.unit.player;
  }
}

const miceOf = /* @__PURE__ */ onePer((host: PadMouseHost) =>
  onePer((pad: Unit) => new PadMouse(host, pad)),
);

export const mouseOf = (host: PadMouseHost, pad: Unit): PadMouse => miceOf(host)(pad);
