import type { ControlShape } from '../../model/controls/names.js';
import type { Route, Routed } from '../../runtime/routing/route.js';
import type { Router } from '../../runtime/routing/router.js';
import type { Runtime } from '../../runtime/runtime.js';
import { RESERVED_FOR_NOBODY, Report } from '../../runtime/signals/report.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Unit } from '../../runtime/signals/unit.js';
import { sentEvents } from '../page/page-controls.js';

export type SenderHost = Pick<Runtime, 'transaction' | 'routes' | 'router'>;

/** A device's end of one control. Fill in the report and `send` it, or use `set`. */
export class ControlSender {
  readonly report = new Report();
  readonly signal: Signal;

  constructor(
    private readonly owner: UnitSender,
    private readonly route: Route,
    private readonly router: Router,
  ) {
    this.signal = route.signal;
  }

  /** What routing has made of the current press. */
  get routed(): Routed {
    return this.route;
  }

  /** Returns routing's verdict. */
  send(): number {
    const { report } = this;
    report.time = this.owner.time;
    const claim = this.router.dispatch(this.route, report);
    report.reservedFor = RESERVED_FOR_NOBODY;
    report.isStale = report.isCanceled = false;
    return claim;
  }

  get hasChanged(): boolean {
    const { report, signal } = this;
    return report.x !== signal.x || report.y !== signal.y;
  }

  sendIfChanged(): void {
    if (this.hasChanged) this.send();
  }

  set(x: number, y = 0): number {
    this.report.x = x;
    this.report.y = y;
    return this.send();
  }

  tap(): number {
    this.set(1);
    return this.set(0);
  }

  cancel(): void {
    if (!this.signal.isLive) return;
    this.report.isCanceled = true;
    this.set(0);
  }
}

/** A device's end of one unit. */
export class UnitSender {
  /** When what is being sent happened. */
  time = 0;
  /** `time` is that of the DOM event that is being handled. */
  isInEvent = false;
  private readonly controls = new Map<string, ControlSender>();

  constructor(
    readonly host: SenderHost,
    readonly unit: Unit,
  ) {}

  /** A control by its name without the device's. `pressPoint` defaults to half way. */
  control(name: string, shape?: ControlShape, pressPoint?: number): ControlSender {
    let control = this.controls.get(name);
    if (!control) {
      const { routes, router } = this.host;
      control = new ControlSender(this, routes.routeTo(this.unit, name, shape, pressPoint), router);
      this.controls.set(name, control);
    }
    return control;
  }

  /** Makes a listener whose reports get its event's time. */
  timed<Given extends Event>(listener: (event: Given) => void): (event: Given) => void {
    const hear = (event: Given): void => {
      const { transaction } = this.host;
      if (sentEvents.has(event)) return;
      if (transaction.callbackDepth) return transaction.defer(hear, event);
      this.time = transaction.clock.timeOf(event);
      this.isInEvent = true;
      try {
        listener(event);
      } finally {
        this.isInEvent = false;
      }
    };
    return hear;
  }

  readonly cancel = (): void => this.host.router.cancelUnit(this.unit);
}
