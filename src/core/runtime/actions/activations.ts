import { isSameMap } from '../../model/maps/define-action-map.js';
import type { Action } from '../../model/maps/types.js';
import { bindingError } from '../../support/binding-error.js';
import { DEV, isDevServer, warnOnce } from '../../support/dev.js';
import type { Observers } from '../../support/observers.js';
import type { Point } from '../../support/point.js';
import type { ErrorReporter } from '../errors/error-reporter.js';
import type { MapUse } from '../routing/recipient.js';
import type { Router } from '../routing/router.js';
import type { Routes } from '../routing/routes.js';
import type { Units } from '../signals/units.js';
import type { Scheduler } from '../time/scheduler.js';
import type { Transaction } from '../time/transaction.js';
import type { Activation } from './activation.js';
import type { ActionHost } from './live-action.js';
import type { Preferences } from './preferences.js';

/**
 * Adjusts an action for one activation after the profile is applied, as an on-screen control does.
 */
export type Resolver = (
  action: Action,
  name: string,
  use: MapUse,
  player: number | undefined,
) => Action;

/** The maps that are in use, and what they have in common. */
export class Activations implements ActionHost {
  /** The resolvers run in order on each action. Call `rebind` when a result would change. */
  readonly resolvers = new Set<Resolver>();
  /** Fires when an activation starts, stops, or moves to another player or layer. */
  readonly changes: Observers<Activation>;
  /**
   * The number of the last press that triggered an action and came from neither a key nor a pad.
   */
  lastActedTap = -1;
  private readonly byId = new Map<string, Set<Activation>>();
  private readonly passive = new Set<Activation>();

  constructor(
    readonly errors: ErrorReporter,
    readonly transaction: Transaction,
    readonly scheduler: Scheduler,
    readonly routes: Routes,
    readonly router: Router,
    readonly units: Units,
    readonly preferences: Preferences,
    /** Returns the centre of the game's element, in that element's pixels. */
    readonly findCentre: () => Readonly<Point>,
  ) {
    this.changes = errors.createObservers();
  }

  get all(): Activation[] {
    return [...this.playing, ...this.passive];
  }

  /** Lists the activations that are not passive. */
  get playing(): Activation[] {
    return [...this.byId.values()].flatMap((uses) => [...uses]);
  }

  /** Lists the activations of one map that are not passive, oldest first. */
  usesOf(id: string): Activation[] {
    return [...(this.byId.get(id) ?? [])];
  }

  rebind(): void {
    const { all } = this;
    if (all.length) this.transaction.run(() => all.forEach((use) => use.isActive && use.bind()));
  }

  add(activation: Activation): void {
    if (activation.isPassive) return void this.passive.add(activation);
    const { id } = activation.map;
    const uses = this.byId.get(id) ?? new Set();
    if (DEV && id && uses.size && !activation.isReplacement) checkIsSameMap(activation, uses);
    this.byId.set(id, uses.add(activation));
  }

  delete(activation: Activation): void {
    if (this.passive.delete(activation)) return;
    const uses = this.byId.get(activation.map.id)!;
    uses.delete(activation);
    if (!uses.size) this.byId.delete(activation.map.id);
    this.changes.notify(activation);
  }
}

function checkIsSameMap({ map, host }: Activation, uses: Iterable<MapUse>): void {
  for (const use of uses) if (isSameMap(use.map, map)) return;
  const problem =
    'Another map that is active has the same id, so their saved bindings would mix. Give each map its own id.';
  const error = bindingError('duplicate-map', problem, { map: map.id });
  // Hot reloading runs a module again with its edited map, and nothing ends the old one.
  if (isDevServer()) warnOnce(host, `${error.message} If you have just edited it, reload.`);
  else throw error;
}
