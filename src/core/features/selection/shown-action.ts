import type { Actions, StateOfKind, Viewpoint } from '../../model/maps/types.js';
import { aim } from '../../reading/aim.js';
import { Change, HELD, POINTED } from '../../reading/change.js';
import type { Lens } from '../../reading/lens.js';
import { Track } from '../../reading/track.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import { share } from '../../support/snapshots.js';

type Field = 'held' | 'value' | 'x' | 'y';

/** The fields of each action that last from one read to the next. */
export type LastingStates<MapActions extends Actions = Actions> = {
  readonly [Name in keyof MapActions]: Pick<
    StateOfKind<MapActions[Name]['kind']>,
    keyof StateOfKind<MapActions[Name]['kind']> & ('held' | 'value' | 'x' | 'y')
  >;
};

/** One action as selectors show it. */
export class ShownAction {
  state: Readonly<Partial<Record<Field, number | boolean>>> = {};
  /** A selector has read it, so each of its changes may matter. */
  isRead = false;
  readonly index: number;
  readonly track: Track;

  constructor(
    /** The use of the action that it shows. */
    public source: LiveAction,
    private readonly lens: Lens,
  ) {
    this.index = source.change.index;
    this.track = new Track(source.name, source.definition);
    this.publish(0, {});
  }

  /** Takes the latest change of a use, which it shows from now on. */
  add(source: LiveAction): void {
    this.source = source;
    this.track.add(source.change);
  }

  /** Starts showing a use that may be in the middle of a hold. */
  join(source: LiveAction, now: number): void {
    const change = new Change();
    change.copy(source.change);
    change.flags = (change.flags & POINTED) | (source.isHeld ? HELD : 0);
    change.time = now;
    change.x = source.value.x;
    change.y = source.value.y;
    this.source = source;
    this.track.add(change);
  }

  /** Works `state` out for this moment. It stays the same object if nothing in it has changed. */
  publish(now: number, viewpoint: Viewpoint): void {
    const { track, lens } = this;
    track.readsUpTo = now;
    track.publish(false);
    const origin = track.isPointed && lens.findOrigin(viewpoint);
    if (origin) aim(track.state, origin, track, track.directions);
    if (track.kind === 'point') lens.moveToWorld(viewpoint, track.state);
    const { held, value, x, y } = track.state;
    const hasValue = track.kind === 'button' || track.kind === 'axis';
    this.state = share(this.state, hasValue ? { held, value } : { held, x, y });
  }
}
