import type { Actions, StateOfKind, Viewpoint } from '../../model/maps/types.js';
import { aim } from '../../reading/aim.js';
import { Change, HELD, POINTED } from '../../reading/change.js';
import type { Lens } from '../../reading/lens.js';
import { Track } from '../../reading/track.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import { share } from '../../support/snapshots.js';

/** The fields of each action that last from one read to the next. */
export type LastingStates<MapActions extends Actions = Actions> = {
  readonly [Name in keyof MapActions]: Pick<
    StateOfKind<MapActions[Name]['kind']>,
    keyof StateOfKind<MapActions[Name]['kind']> & ('held' | 'value' | 'x' | 'y')
  >;
};

export type Field = 'held' | 'value' | 'x' | 'y';
export type Lasting = Readonly<Partial<Record<Field, number | boolean>>>;

/** One action as selectors show it. It is worked out only while one of them reads it. */
export class ShownAction {
  state: Lasting = {};
  /** What the watchers were last told of. */
  announced: Lasting;
  /** Changes have come since `state` was made. */
  isBehind = false;
  readonly watchers: Readonly<Record<Field, Set<() => void>>> = {
    held: new Set(),
    value: new Set(),
    x: new Set(),
    y: new Set(),
  };
  readonly track: Track;
  /** The use of the action that it shows. */
  source: LiveAction;

  constructor(
    private readonly own: LiveAction,
    private readonly lens: Lens,
  ) {
    this.source = own;
    this.track = new Track(own.name, own.definition);
    this.publish(0, {});
    this.announced = this.state;
  }

  /** Someone reads more of it than `held`. */
  get isValueWatched(): boolean {
    const { value, x, y } = this.watchers;
    return value.size + x.size + y.size > 0;
  }

  add(change: Change): void {
    this.track.add(change);
    this.isBehind = true;
  }

  /**
   * Shows one of the game's uses: any that is held, or else the newest. With none it shows the
   * selector's own, and a hold that began so lasts, since it may be what brought the map in.
   */
  choose(uses: readonly LiveAction[], now: number): void {
    const { own, source } = this;
    if (source.isHeld && uses.includes(source)) return;
    const isCarried = source === own && own.isHeld && this.announced.held;
    const chosen =
      uses.find((use) => use.isHeld) ?? (isCarried ? own : uses[uses.length - 1]) ?? own;
    if (chosen !== source) this.show(chosen, now);
  }

  /** Joins a use late, with its state as a change that has no edge. */
  show(source: LiveAction, now: number): void {
    const change = new Change();
    change.copy(source.change);
    change.flags = (change.flags & POINTED) | (source.isHeld ? HELD : 0);
    change.time = now;
    change.x = source.value.x;
    change.y = source.value.y;
    this.source = source;
    this.add(change);
  }

  publish(now: number, viewpoint: Viewpoint): void {
    const { track, lens } = this;
    track.readsUpTo = now;
    // The distance that a delta covered while nobody looked is of no frame.
    if (!this.isValueWatched) track.reset(false);
    track.publish(false);
    const origin = track.isPointed && lens.findOrigin(viewpoint);
    if (origin) aim(track.state, origin, track, track.directions);
    if (track.kind === 'point') lens.moveToWorld(viewpoint, track.state);
    const { held, value, x, y } = track.state;
    const hasValue = track.kind === 'button' || track.kind === 'axis';
    this.state = share<Lasting>(this.state, hasValue ? { held, value } : { held, x, y });
    this.isBehind = false;
  }
}
