import type { Viewpoint } from '../model/maps/types.js';
import type { Point } from '../support/point.js';
import { Value } from './value.js';

/** The last answer of one of the game's functions that give a place. */
class Answer extends Value {
  private isAsking = false;
  private hasThrown = false;

  constructor(private readonly report: (error: unknown) => void) {
    super();
  }

  /** Returns whether it gave a place. One that reads input itself is not asked again meanwhile. */
  ask(callback: NonNullable<Viewpoint['toWorld']>, point?: Point): boolean {
    if (this.isAsking) return false;
    this.isAsking = true;
    try {
      const place = callback(point!);
      const isPlace = !!place && Number.isFinite(place.x) && Number.isFinite(place.y);
      this.hasThrown = false;
      if (!isPlace) return false;
      this.x = place.x;
      this.y = place.y;
      return true;
    } catch (error) {
      // It is asked on each frame, so a run of errors is reported once.
      if (!this.hasThrown) this.report(error);
      this.hasThrown = true;
      return false;
    } finally {
      this.isAsking = false;
    }
  }
}

/** Asks the game's `origin` and `toWorld`, and gives a usable place whatever they do. */
export class Lens {
  private readonly origin: Answer;
  private readonly world: Answer;
  private point = new Value();

  constructor(report: (error: unknown) => void) {
    this.origin = new Answer(report);
    this.world = new Answer(report);
  }

  /** `undefined` if the game has none just now. */
  findOrigin({ origin }: Viewpoint): Readonly<Point> | undefined {
    return origin && this.origin.ask(origin) ? this.origin : undefined;
  }

  /** Converts a position in place. With no answer it takes the last, since pixels would mean another place. */
  moveToWorld({ toWorld }: Viewpoint, position: Point): void {
    const { point, world } = this;
    if (!toWorld) return;
    point.x = position.x;
    point.y = position.y;
    world.ask(toWorld, point);
    // A store such as Immer freezes what it is given.
    if (!Object.isExtensible(point)) this.point = new Value();
    position.x = world.x;
    position.y = world.y;
  }
}
