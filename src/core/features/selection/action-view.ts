import type { Viewpoint } from '../../model/maps/types.js';
import { CANCEL, PRESS, RELEASE } from '../../reading/change.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import type { Clock } from '../../runtime/time/clock.js';
import { FrameThrottle } from '../../runtime/time/frame-throttle.js';
import { allOf } from '../../support/cleanups.js';
import { findLast } from '../../support/lists.js';
import type { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import type { Store } from '../../support/store.js';
import type { MapWatch } from './map-watch.js';
import { ShownAction, type LastingStates } from './shown-action.js';

/**
 * The lasting state of a watched map, as a store of immutable snapshots. An action is kept up to
 * date only once it has been read, so a stick that no selector shows costs no snapshot.
 */
export class ActionView implements Store<LastingStates> {
  readonly initial: LastingStates;
  private ownViewpoint: Viewpoint = {};
  private readonly shown: readonly ShownAction[];
  private snapshot: LastingStates;
  private readonly listeners: Observers;
  private readonly clock: Clock;
  private readonly throttle: FrameThrottle;
  private stopWatching: (() => void) | undefined;

  constructor(private readonly watch: MapWatch) {
    const { actions, lens, host } = watch.standIn;
    this.shown = actions.map((action) => new ShownAction(action, lens));
    this.listeners = host.errors.createObservers();
    this.clock = host.transaction.clock;
    this.throttle = new FrameThrottle(host, () => this.refresh());
    this.initial = Object.freeze(
      Object.fromEntries(this.shown.map(({ source, state }) => [source.name, state])),
    ) as LastingStates;
    this.snapshot = this.takeSnapshot();
  }

  /** The selector's own `toWorld` and `origin`, which come before those of the map's uses. */
  setViewpoint(viewpoint: Viewpoint): void {
    this.ownViewpoint = viewpoint;
  }

  readonly getState = (): LastingStates => this.snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    const { watch, listeners, throttle } = this;
    const remove = listeners.add(listener);
    if (listeners.size === 1) {
      this.stopWatching = allOf(
        watch.changes.add(this.hear),
        watch.switches.add(() => throttle.now()),
      );
      for (const shown of this.shown) shown.join(shown.source, this.clock.now());
      this.refresh();
    }
    return () => {
      remove();
      if (listeners.size) return;
      this.stopWatching?.();
      throttle.cancel();
    };
  };

  private get viewpoint(): Viewpoint {
    const all = [...this.watch.uses.map(({ options }) => options), this.ownViewpoint];
    return {
      toWorld: findLast(all, ({ toWorld }) => toWorld)?.toWorld,
      origin: findLast(all, ({ origin }) => origin)?.origin,
    };
  }

  private readonly hear = (action: LiveAction): void => {
    const { change, cause } = action;
    const shown = this.shown[change.index]!;
    shown.add(action);
    if (!shown.isRead) return;
    const { shape, x } = cause!.signal;
    const isDigital = shape === 'button' && (x === 0 || x === 1);
    if (isDigital || change.flags & (PRESS | RELEASE | CANCEL)) this.throttle.now();
    else this.throttle.soon();
  };

  private refresh(): void {
    const { shown, listeners } = this;
    let hasChanged = false;
    for (let i = 0; i < shown.length; i++)
      if (shown[i]!.isRead && this.update(shown[i]!)) hasChanged = true;
    if (!hasChanged) return;
    this.snapshot = this.takeSnapshot();
    listeners.notify();
  }

  /** Returns whether the action's state is another. */
  private update(shown: ShownAction): boolean {
    const { state, source, track } = shown;
    const followed = this.watch.followed[shown.index]!;
    if (followed !== source) shown.join(followed, this.clock.now());
    // The camera can move under a still pointer.
    const { kind, isPointed } = track;
    const hasPointer = kind === 'point' || isPointed;
    if (!track.isUnsettled && !hasPointer) return false;
    const viewpoint = hasPointer ? this.viewpoint : this.ownViewpoint;
    shown.publish(this.clock.now(), viewpoint);
    const movesByItself = track.isUnsettled || (isPointed && viewpoint.origin);
    if (movesByItself && this.listeners.size) this.throttle.nextFrame();
    return shown.state !== state;
  }

  /** Each action is a getter, which is how the view learns what its selectors read. */
  private takeSnapshot(): LastingStates {
    const snapshot = {};
    for (const shown of this.shown) {
      let state = shown.isRead ? shown.state : undefined;
      const get = () => (state ??= this.startReading(shown));
      Object.defineProperty(snapshot, shown.source.name, { enumerable: true, get });
    }
    return Object.freeze(snapshot);
  }

  private startReading(shown: ShownAction): ShownAction['state'] {
    if (shown.isRead) return shown.state;
    shown.isRead = true;
    // The distance that a delta covered while nobody looked belongs to no frame.
    shown.track.readsUpTo = this.clock.now();
    shown.track.reset(false);
    this.update(shown);
    return shown.state;
  }
}

/** The view that selectors share, unless they have a `toWorld` or an `origin` of their own. */
export const sharedViewOf = /* @__PURE__ */ onePer((watch: MapWatch) => new ActionView(watch));
