import { isSameMap } from '../../model/maps/define-action-map.js';
import type { ActionMap } from '../../model/maps/types.js';
import { CANCEL, PRESS, REPEAT } from '../../reading/change.js';
import { Activation } from '../../runtime/actions/activation.js';
import type { Activations } from '../../runtime/actions/activations.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import { isWithin, type Placement } from '../../runtime/routing/recipient.js';
import { allOf, once } from '../../support/cleanups.js';
import { lastOf } from '../../support/lists.js';
import type { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';

/**
 * Follows a map for the selectors, stores and combos in one place. It listens to the game's own
 * activations of the map, and where there is none, to a stand-in that takes input from nobody.
 */
export class MapWatch {
  readonly standIn: Activation;
  /** What it listens to, oldest first. */
  uses: readonly Activation[] = [];
  /** For each action, the use of it that is followed: one that is held, or else the newest. */
  readonly followed: LiveAction[];
  /** Hear each change of a followed action. */
  readonly changes: Observers<LiveAction>;
  /** `uses`, and so perhaps `followed`, is another. */
  readonly switches: Observers;
  private users = 0;
  private stopWatching: (() => void) | undefined;
  private stopListening: (() => void) | undefined;

  constructor(
    private readonly activations: Activations,
    map: ActionMap,
    placement: Placement,
  ) {
    this.standIn = new Activation(activations, map, placement);
    this.standIn.isPassive = true;
    this.followed = [...this.standIn.actions];
    this.changes = activations.errors.createObservers();
    this.switches = activations.errors.createObservers();
  }

  /** Counted: it follows the map until each user has stopped. Call both inside a transaction. */
  start(): () => void {
    const { standIn } = this;
    if (!this.users) {
      this.findUses();
      this.stopWatching = this.activations.changes.add(({ map }) => {
        if (map.id === standIn.map.id) this.findUses();
      });
    }
    this.users++;
    return once(() => {
      if (--this.users) return;
      this.stopWatching?.();
      this.stopListening?.();
      this.stopListening = undefined;
      standIn.stop();
    });
  }

  private findUses(): void {
    const { standIn, followed } = this;
    const { map, layer, player, isGlobal } = standIn;
    const inside = this.activations
      .usesOf(map.id)
      .filter((use) => isWithin(use.layer, layer) && isSameMap(use.map, map));
    let uses = inside.filter((use) => use.player === player);
    // A watcher for no particular player also shows each player's use, which may hide its stand-in.
    if (!uses.length) uses = [standIn, ...(player === undefined ? inside : [])];
    else if (isGlobal) uses.unshift(standIn);
    if (uses[0] !== standIn) standIn.stop();
    else if (!standIn.isActive) standIn.start();

    this.uses = uses;
    this.stopListening?.();
    this.stopListening = allOf(...uses.map((use) => this.listenTo(use)));
    followed.forEach((_, index) => {
      followed[index] = this.findHeld(index) ?? lastOf(uses)!.actions[index]!;
    });
    this.switches.notify();
  }

  private listenTo(use: Activation): () => void {
    use.watchers++;
    return allOf(use.listeners.add(this.hear), () => use.watchers--);
  }

  private findHeld(index: number): LiveAction | undefined {
    return this.uses.find(({ actions }) => actions[index]!.isHeld)?.actions[index];
  }

  private readonly hear = (action: LiveAction): void => {
    const { index, flags } = action.change;
    const current = this.followed[index]!;
    if (action !== current) {
      // Several uses hear one press, which must count once, unless it was taken from the first.
      const isNew = action.firedBy !== current.firedBy || current.change.flags & CANCEL;
      const isNewPress = (flags & (PRESS | REPEAT)) === PRESS && isNew;
      if (current.isHeld || !isNewPress) return;
      this.followed[index] = action;
    }
    this.changes.notify(action);
    if (!action.isHeld && this.uses.length > 1)
      this.followed[index] = this.findHeld(index) ?? action;
  };
}

/** A tree with a level for each part of a place. It holds nothing that the game has let go of. */
interface Branch {
  readonly next: (key: object) => Branch;
  readonly watches: Map<string, MapWatch>;
}

const createBranch = (): Branch => ({ next: onePer(createBranch), watches: new Map() });
const branchOf = /* @__PURE__ */ onePer<Activations, Branch>(createBranch);

/** The one watch of a map in one place. It is inert until it starts, so React can ask in render. */
export function watchOf(activations: Activations, map: ActionMap, placement: Placement): MapWatch {
  const { layer = activations, scope = activations, player, priority = 0, global } = placement;
  const { watches } = branchOf(activations).next(map).next(layer).next(scope);
  const key = `${player} ${priority} ${!!global}`;
  if (!watches.has(key)) watches.set(key, new MapWatch(activations, map, placement));
  return watches.get(key)!;
}
