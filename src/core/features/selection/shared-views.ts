import type { ActionMap } from '../../model/maps/types.js';
import { Activation } from '../../runtime/actions/activation.js';
import type { Activations } from '../../runtime/actions/activations.js';
import type { Placement } from '../../runtime/routing/recipient.js';
import { onePer } from '../../support/one-per.js';
import { ActionView } from './action-view.js';

/** A view with an activation of its own, which only watches. */
export class PassiveView extends ActionView {
  private listeners = 0;

  constructor(activations: Activations, map: ActionMap, placement: Placement) {
    super(new Activation(activations, map, placement));
    this.own.isPassive = true;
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
const branchOf = /* @__PURE__ */ onePer<Activations, Branch>(createBranch);

/** The one view for all the selectors of a map in one place. It is inert until it is used. */
export function sharedView(
  activations: Activations,
  map: ActionMap,
  placement: Placement,
): PassiveView {
  const { layer = activations, scope = activations, player, global = false } = placement;
  const { views } = branchOf(activations).next(map).next(layer).next(scope);
  const key = `${player} ${global}`;
  if (!views.has(key)) views.set(key, new PassiveView(activations, map, placement));
  return views.get(key)!;
}
