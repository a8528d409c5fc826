import type { Activation, Resolver } from '../runtime/actions/activation.js';
import type { LiveAction } from '../runtime/actions/live-action.js';
import { once } from '../support/cleanups.js';
import { DeviceHost } from '../devices/contract/device-host.js';
import { GAMEPAD, pollGamepads } from '../devices/gamepad/gamepad.js';
import type { PadUnit } from '../devices/gamepad/pad-unit.js';
import { KEYBOARD, listenToKeyboard } from '../devices/keyboard/keyboard.js';
import { Listeners } from '../support/listeners.js';
import { MOUSE, listenToMouse } from '../devices/mouse/mouse.js';
import { Page } from '../devices/page/page.js';
import type { GameTarget } from '../devices/page/target.js';
import type { Signal } from '../runtime/signals/signal.js';
import { Unit } from '../runtime/signals/unit.js';
import { pageEnvironment, type Environment } from '../devices/page/environment.js';
import { ErrorReporter } from '../runtime/errors/error-reporter.js';
import type { Scope } from '../runtime/errors/scope.js';
import { Scheduler } from '../runtime/time/scheduler.js';
import { Observers } from '../support/observers.js';
import { Seats } from '../features/players/seats.js';
import { ProfileStore, type ProfileStorage } from '../features/profiles/store.js';
import { Router } from '../runtime/routing/router.js';
import { Routes } from '../runtime/routing/routes.js';

export interface EngineOptions {
  readonly target?: GameTarget | undefined;
  readonly storageKey?: string | null | undefined;
  readonly storage?: ProfileStorage | undefined;
}

/** `undefined` in Node and in workers. */
const pageWindow = () => (typeof document === 'undefined' ? undefined : window);

/** The parts behind a manager, wired together. Features attach to it from outside. */
export class Engine {
  readonly errors = new ErrorReporter();
  readonly scheduler: Scheduler;
  readonly routes = new Routes(this);
  readonly router = new Router(this);
  readonly page = new Page(this);
  readonly devices = new DeviceHost(this);
  readonly seats = new Seats(this);
  readonly profiles: ProfileStore;
  readonly keyboard: Unit;
  readonly mouse: Unit;
  readonly mousePosition: Signal;
  /** The mouse in client pixels. */
  readonly pointer = { x: 0, y: 0 };
  readonly pads: PadUnit[] = [];
  /** The active maps, by id. */
  readonly activations = new Map<string, Set<Activation>>();
  /** Applied in order to each action. Call `rebind` when one would answer differently. */
  readonly resolvers = new Set<Resolver>();

  readonly activationChanges = new Observers<Activation>(this.errors.report);
  readonly actionChanges = new Observers<LiveAction>(this.errors.report);
  /** A scope was interrupted or has resumed. */
  readonly scopeChanges = new Observers(this.errors.report);
  /** Input is being taken away. Devices whose releases will be lost let go of everything. */
  readonly cancellations = new Observers(this.errors.report);

  /** How often all input has been taken away. */
  cancels = 0;

  /** A React commit is under way. Routes do not settle on its half-built scene. */
  isBuilding = false;

  private users = 0;
  private listeningTo: HTMLElement | Window | null | undefined = null;
  private readonly listeners = new Listeners();
  private willSettle = false;
  private depth = 0;
  /** Calls that wait for routing to end, flat as callback, argument and scope. */
  private readonly outbox: unknown[] = [];
  private outboxSize = 0;

  constructor(
    readonly options: EngineOptions,
    readonly environment: Environment = pageEnvironment,
  ) {
    this.scheduler = new Scheduler(this, environment.clock);
    this.profiles = new ProfileStore(this);

    this.keyboard = new Unit(this, KEYBOARD);
    this.mouse = new Unit(this, MOUSE);
    this.devices.add(this.keyboard, listenToKeyboard);
    this.devices.add(this.mouse, listenToMouse);
    this.devices.add(new Unit(this, GAMEPAD), pollGamepads);
    this.mousePosition = this.mouse.signal('Position');
  }

  /** Counted: the devices run until each user has stopped. */
  start(): () => void {
    if (!this.users++) this.open();
    this.followTarget();
    return once(() => {
      if (!--this.users) this.listeners.removeAll();
      this.followTarget();
    });
  }

  /** Whether the game has the focus, or before the start, whether it will. */
  get hasFocus(): boolean {
    if (this.listeningTo !== null) return this.page.hasFocus;
    const given = this.options.target?.resolve();
    return given !== null && this.page.wouldHaveFocus(given ?? pageWindow());
  }

  /** What runs even while the target's element is not there. */
  private open(): void {
    const { target } = this.options;
    const view = pageWindow();
    this.listeners.add(this.profiles.start(view));
    if (view && target) this.listeners.add(target.watch(view, () => this.followTarget()));
  }

  /** Moves the devices to the current target, which may have changed. */
  followTarget(): void {
    const given = this.users ? this.options.target?.resolve() : null;
    const target = given === undefined ? pageWindow() : given;
    if (target === this.listeningTo) return;
    this.batch(() => {
      if (this.listeningTo !== null) {
        this.cancelInput();
        this.devices.stop();
        this.page.stop();
        this.environment.engines.delete(this);
      }
      this.listeningTo = target;
      if (target === null) return;
      this.environment.engines.add(this);
      this.page.start(target);
      this.devices.start();
    });
  }

  rebind(): void {
    if (!this.activations.size) return;
    this.batch(() => {
      for (const namesakes of this.activations.values())
        for (const activation of namesakes) activation.bind();
    });
  }

  /** Cancels every held action. */
  cancelInput(): void {
    const { page, router } = this;
    this.batch(() => {
      const { isAway } = page;
      page.isAway = true;
      router.invalidate();
      router.reroute();
      this.cancels++;
      this.cancellations.notify();
      page.isAway = isAway;
      router.invalidate();
    });
  }

  /** The game's code never runs in the middle of routing. It waits here until the batch ends. */
  defer<Argument>(
    callback: (argument: Argument) => unknown,
    argument: Argument,
    scope?: Scope,
  ): void {
    const { outbox } = this;
    outbox[this.outboxSize++] = callback;
    outbox[this.outboxSize++] = argument;
    outbox[this.outboxSize++] = scope;
  }

  /** Makes changes as one, then settles and calls the handlers. With no work, it does only that. */
  batch(work?: () => void): void {
    const isOutermost = !this.depth;
    if (isOutermost) this.scheduler.time = this.scheduler.clock.now();
    this.begin();
    try {
      if (isOutermost) this.scheduler.runTimers();
      work?.();
    } finally {
      this.end();
    }
  }

  /** Makes the changes that follow one, up to `finishBuilding` or else the end of this task. */
  startBuilding(): void {
    this.isBuilding = true;
    if (this.willSettle) return;
    this.willSettle = true;
    queueMicrotask(() => {
      this.willSettle = false;
      this.finishBuilding();
    });
  }

  finishBuilding(): void {
    this.isBuilding = false;
    this.batch();
  }

  begin(): void {
    this.depth++;
  }

  end(): void {
    if (this.depth === 1) {
      this.router.settle();
      if (this.outboxSize) this.flush();
    }
    this.depth--;
  }

  private flush(): void {
    const { outbox, errors } = this;
    for (let i = 0; i < this.outboxSize; i += 3) {
      const callback = outbox[i] as (argument: unknown) => unknown;
      const argument = outbox[i + 1];
      const scope = outbox[i + 2] as Scope | undefined;
      outbox[i] = outbox[i + 1] = outbox[i + 2] = undefined;
      try {
        const result = callback(argument);
        if (result instanceof Promise) this.watch(result, scope);
      } catch (error) {
        errors.report(error, scope);
      }
      this.router.settle();
    }
    this.outboxSize = 0;
  }

  private watch(promise: Promise<unknown>, scope: Scope | undefined): void {
    promise.catch((error: unknown) => this.errors.report(error, scope));
  }
}
