import { Activation, type Placement } from '../../runtime/actions/activation.js';
import type { ActionMap } from '../../model/maps/types.js';
import type { Engine } from '../../manager/engine.js';
import { onePer } from '../../support/one-per.js';
import { ActionView } from './action-view.js';

/** A view with an activation of its own, which only watches. */
export class PassiveView extends ActionView {
  private listeners = 0;

  constructor(engine: Engine, map: ActionMap, placement: Placement) {
    super(new Activation(engine, map));
    this.own.isPassive = true;
    this.own.place(placement);
  }

  /** Counted: it hears the controls until each user has stopped. */
  listen(isReplacement = false): () => void {
    this.own.isReplacement = isReplacement;
    if (!this.listeners) this.own.start();
    this.listeners++;
    return () => {
      if (!--this.listeners) this.own.stop();
    };
  }
}

/** A tree with a level for each part of a place. It holds nothing that the game has let go of. */
interface Branch {
  readonly next: (key: object) => Branch;
  readonly views: Map<string, PassiveView>;
}

const createBranch = (): Branch => ({ next: onePer(createBranch), views: new Map() });
const branchOf = /* @__PURE__ */ onePer<Engine, Branch>(createBranch);

/** The one view for all the selectors of a map in one place. It is inert until it is used. */
export function sharedView(engine: Engine, map: ActionMap, placement: Placement): PassiveView {
  const { layer = engine, scope = engine, player, global = false } = placement;
  const { views } = branchOf(engine).next(map).next(layer).next(scope);
  const key = `${player} ${global}`;
  if (!views.has(key)) views.set(key, new PassiveView(engine, map, placement));
  return views.get(key)!;
}
