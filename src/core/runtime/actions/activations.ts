import { isSameMap } from '../../model/maps/define-action-map.js';
import type { Action, ActionMap } from '../../model/maps/types.js';
import { bindingError } from '../../support/binding-error.js';
import { DEV } from '../../support/dev.js';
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
import { Latches } from './latches.js';
import type { ActionHost } from './live-action.js';

/** Changes what an action is for one activation: a profile's bindings, an on-screen control. */
export type Resolver = (action: Action, name: string, use: MapUse) => Action;

/** The maps that are in use, and what they have in common. */
export class Activations implements ActionHost {
  /** Applied in order to each action. Call `rebind` when one would answer differently. */
  readonly resolvers = new Set<Resolver>();
  /** One has started, stopped or changed its player. */
  readonly changes: Observers<Activation>;
  /** The last press that made the game act, and so may be what activates a map. */
  readonly lastActedPress = { number: -1, time: 0 };
  /** The number of the last such press that came from neither a key nor a pad. */
  lastActedTap = -1;
  readonly latches: Latches;
  private readonly byId = new Map<string, Set<Activation>>();

  constructor(
    readonly errors: ErrorReporter,
    readonly transaction: Transaction,
    readonly scheduler: Scheduler,
    readonly routes: Routes,
    readonly router: Router,
    readonly units: Units,
    /** The centre of the target, in its pixels. */
    readonly findCentre: () => Readonly<Point>,
  ) {
    this.changes = errors.createObservers();
    this.latches = new Latches(transaction, routes, router);
  }

  get all(): Activation[] {
    return [...this.byId.values()].flatMap((uses) => [...uses]);
  }

  /** The uses of one map, oldest first. */
  usesOf(id: string): Activation[] {
    return [...(this.byId.get(id) ?? [])];
  }

  rebind(): void {
    if (this.byId.size)
      this.transaction.run(() => this.all.forEach((activation) => activation.bind()));
  }

  add(activation: Activation): void {
    const { id } = activation.map;
    const uses = this.byId.get(id) ?? new Set();
    if (id && uses.size && !activation.isReplacement) checkIsSameMap(activation.map, uses);
    this.byId.set(id, uses.add(activation));
  }

  delete(activation: Activation): void {
    const uses = this.byId.get(activation.map.id)!;
    uses.delete(activation);
    if (!uses.size) this.byId.delete(activation.map.id);
    this.changes.notify(activation);
  }
}

function checkIsSameMap(map: ActionMap, uses: Iterable<MapUse>): void {
  for (const other of uses) if (isSameMap(other.map, map)) return;
  const problem = DEV
    ? 'Another map that is active has the same id, so their saved bindings would mix. Give each map its own id.'
    : '';
  throw bindingError('duplicate-map', problem, { map: map.id });
}
