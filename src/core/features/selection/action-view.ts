import { isSameMap } from '../../model/maps/define-action-map.js';
import type { Viewpoint } from '../../model/maps/types.js';
import { CANCEL, PRESS, RELEASE } from '../../reading/change.js';
import type { Activation } from '../../runtime/actions/activation.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import { isWithin } from '../../runtime/routing/recipient.js';
import { FrameThrottle } from '../../runtime/time/frame-throttle.js';
import { allOf } from '../../support/cleanups.js';
import { findLast } from '../../support/lists.js';
import { mapUsesOf } from './map-uses.js';
import { ShownAction, type Field, type LastingStates } from './shown-action.js';

/** Whether a selector shows this use of its map: for the same player, in its layer or one inside it. */
function isShownBy(own: Activation, use: Activation): boolean {
  return isWithin(use.layer, own.layer) && use.player === own.player && isSameMap(use.map, own.map);
}

/** The lasting state of a map, for any number of selectors. It tells each of the fields that it read. */
export class ActionView {
  readonly actions: ReadonlyMap<string, ShownAction>;
  readonly atRest: LastingStates;
  private readonly shown: readonly ShownAction[];
  private snapshot: LastingStates;
  private uses: readonly Activation[] = [];
  private mayHaveNewUses = true;
  private mayHaveNewSources = false;
  private users = 0;
  private unwatch: (() => void) | undefined;
  private unfollow: (() => void) | undefined;
  private readonly throttle: FrameThrottle;

  constructor(readonly own: Activation) {
    this.shown = own.actions.map((action) => new ShownAction(action, own.lens));
    this.actions = new Map(this.shown.map((shown) => [shown.track.name, shown]));
    this.atRest = this.snapshot = this.collect();
    this.throttle = new FrameThrottle(own.host, () => this.refresh());
  }

  /** An immutable snapshot. A value that is watched moves on only with the frames. */
  get states(): LastingStates {
    const behind = this.shown.filter((shown) => shown.isBehind && !shown.isValueWatched);
    if (behind.length) this.publish(behind);
    return this.snapshot;
  }

  /** Counted: it follows the map until each user has stopped. */
  start(): () => void {
    const { own, throttle } = this;
    if (!this.users++) {
      this.mayHaveNewUses = true;
      for (const shown of this.shown) shown.show(shown.source, own.host.transaction.clock.now());
      this.unwatch = own.isPassive
        ? mapUsesOf(own.host).watch(own.map.id, () => {
            this.mayHaveNewUses = true;
            throttle.now();
          })
        : undefined;
      this.refresh();
    }
    return () => {
      if (--this.users) return;
      this.unwatch?.();
      this.unfollow?.();
      throttle.cancel();
    };
  }

  /** Calls back when one field of one action changes, until the returned function is called. */
  watch(shown: ShownAction, field: Field, listener: () => void): () => void {
    shown.watchers[field].add(listener);
    if (field !== 'held' && (this.movesByItself(shown) || shown.isBehind))
      this.throttle.nextFrame();
    return () => void shown.watchers[field].delete(listener);
  }

  private readonly hear = (action: LiveAction): void => {
    const { change, cause } = action;
    const shown = this.shown[change.index]!;
    if (action === shown.source) shown.add(change);
    if (change.flags & (PRESS | RELEASE | CANCEL)) {
      this.mayHaveNewSources = true;
      this.throttle.now();
    } else if (action === shown.source && shown.isValueWatched) {
      const { shape, x } = cause!.signal;
      if (shape === 'button' && (x === 0 || x === 1)) this.throttle.now();
      else this.throttle.soon();
    }
  };

  private followUses(): void {
    const { own } = this;
    const all = own.isPassive ? mapUsesOf(own.host).of(own.map.id) : [];
    this.uses = all.filter((use) => isShownBy(own, use));
    this.mayHaveNewUses = false;
    this.mayHaveNewSources = true;
    this.unfollow?.();
    this.unfollow = allOf(
      ...[own, ...this.uses].map((activation) => activation.listeners.add(this.hear)),
    );
  }

  private refresh(): void {
    if (this.mayHaveNewUses) this.followUses();
    const now = this.own.host.transaction.clock.now();
    if (this.mayHaveNewSources) {
      this.mayHaveNewSources = false;
      this.shown.forEach((shown, index) => {
        const uses = this.uses.map(({ actions }) => actions[index]!);
        shown.choose(uses, now);
      });
    }
    // The camera can move under a still pointer.
    const isMoving = ({ isValueWatched, track }: ShownAction) =>
      isValueWatched && (track.isUnsettled || track.kind === 'point' || track.isPointed);
    this.publish(this.shown.filter((shown) => shown.isBehind || isMoving(shown)));
    if (this.shown.some((shown) => shown.isValueWatched && this.movesByItself(shown)))
      this.throttle.nextFrame();
    this.announce();
  }

  /** Its own, or else that of the newest use that has one. */
  private get viewpoint(): Viewpoint {
    const all = [...this.uses, this.own].map(({ options }) => options);
    return {
      toWorld: findLast(all, ({ toWorld }) => toWorld)?.toWorld,
      origin: findLast(all, ({ origin }) => origin)?.origin,
    };
  }

  private movesByItself({ track }: ShownAction): boolean {
    return track.isUnsettled || (track.isPointed && !!this.viewpoint.origin);
  }

  private publish(some: readonly ShownAction[]): void {
    const now = this.own.host.transaction.clock.now();
    for (const shown of some) shown.publish(now, this.viewpoint);
    if (some.some(({ state, track }) => state !== this.snapshot[track.name]))
      this.snapshot = this.collect();
  }

  private announce(): void {
    const due = new Set<() => void>();
    for (const shown of this.shown) {
      const { state, announced, watchers } = shown;
      shown.announced = state;
      for (const field of state === announced ? [] : (Object.keys(state) as Field[]))
        if (state[field] !== announced[field])
          for (const watcher of watchers[field]) due.add(watcher);
    }
    for (const watcher of due) watcher();
  }

  private collect(): LastingStates {
    const entries = this.shown.map(({ track, state }) => [track.name, state]);
    return Object.freeze(Object.fromEntries(entries) as LastingStates);
  }
}
