import { DEV } from '../../support/dev.js';
import type { Engine } from '../../manager/engine.js';
import { bindingError } from '../../support/binding-error.js';
import type { Scope } from '../errors/scope.js';
import type { Observers } from '../../support/observers.js';
import type { Layer } from '../routing/layers.js';
import { deviceGroupOf } from '../../model/maps/bindings.js';
import { PRESS, REPEAT } from '../../reading/change.js';
import { defaultBindings, isSameMap } from '../../model/maps/define-action-map.js';
import { callHandlers } from './handlers.js';
import { LiveAction } from './live-action.js';
import { Reader } from '../../reading/reader.js';
import type { Action, ActionMap, ActivationOptions } from '../../model/maps/types.js';
import { warnOfHazards } from './warnings.js';

/** Changes what an action is for one activation: a profile's bindings, an on-screen control. */
export type Resolver = (action: Action, name: string, activation: Activation) => Action;

export interface Placement {
  readonly layer?: Layer | undefined;
  readonly scope?: Scope | undefined;
  readonly player?: number | undefined;
  readonly priority?: number | undefined;
  readonly global?: boolean | undefined;
}

/** React commits after the event, so a map that starts this soon after a press may be its effect. */
const CAUSE_WINDOW_MS = 500;

/** A map in use. It is inert until it starts, so React can make it in render. */
export class Activation {
  readonly actions: readonly LiveAction[];
  /** The handlers and `toWorld`. They can be replaced at any time. */
  options: ActivationOptions = {};
  /** Hears every change of every action, in `action.change`, as it is made. */
  onActionChange: ((action: LiveAction) => void) | undefined;
  /** The selectors that show it. There once one does. */
  followers: Observers<LiveAction> | undefined;
  /** It watches, but hides and prevents nothing. */
  isPassive = false;
  /** It also hears the keys that operate a focused page control: for menu navigation. */
  hearsControls = false;
  /** It follows another version of its map, as after a fast refresh. */
  isReplacement = false;
  isActive = false;
  layer: Layer | undefined;
  scope: Scope | undefined;
  player: number | undefined;
  priority = 0;
  isGlobal = false;
  /** The press that activated it, which it must never see. */
  ignoredPress = -1;
  private stoppedAtPress = 0;
  private ownReader: Reader | undefined;
  /** The same as `map` but for its functions, which may close over a later render's values. */
  private latest: ActionMap;

  constructor(
    readonly engine: Engine,
    readonly map: ActionMap,
  ) {
    this.latest = map;
    this.actions = Object.entries(map.actions).map(
      ([name, action], index) => new LiveAction(this, name, index, action),
    );
  }

  /** Made on first use, so that a chord with only a handler queues nothing. */
  get reader(): Reader {
    return (this.ownReader ??= new Reader(this.map, this.engine.scheduler, () =>
      this.isActive ? this.options.toWorld : null,
    ));
  }

  setOptions(options: ActivationOptions): void {
    this.options = options;
  }

  /** Takes on the functions of a map that otherwise says the same. */
  refresh(map: ActionMap): void {
    if (map === this.latest) return;
    this.latest = map;
    this.engine.batch(() => {
      for (const action of this.actions) action.refresh(map.actions[action.name]!.options);
    });
  }

  /** Moving an active map keeps what it can still hear. */
  place({ layer, scope, player, priority = 0, global = false }: Placement): void {
    const isOtherPlayer = player !== this.player;
    this.layer = layer;
    this.scope = scope;
    this.player = player;
    this.priority = priority;
    this.isGlobal = global;
    if (!this.isActive) return;
    if (isOtherPlayer) {
      this.bind();
      this.engine.activationChanges.notify(this);
    }
    this.engine.router.invalidate();
  }

  /** Returns what stops it. */
  start(): () => void {
    const { engine, map } = this;
    const { router, activations } = engine;
    const namesakes = activations.get(map.id) ?? new Set();
    if (map.id) this.checkIdIsFree(namesakes);
    const { number, time } = router.lastActedPress;
    const isCause =
      number === router.presses && engine.scheduler.clock.now() - time <= CAUSE_WINDOW_MS;
    if (isCause && number > this.stoppedAtPress) this.ignoredPress = number;
    activations.set(map.id, namesakes.add(this));
    this.isActive = true;
    try {
      this.bind();
    } catch (error) {
      this.stop();
      throw error;
    }
    if (DEV && !this.isPassive) warnOfHazards(this);
    engine.activationChanges.notify(this);
    return () => this.stop();
  }

  stop(): void {
    const { engine, map } = this;
    if (!this.isActive) return;
    engine.scheduler.time = engine.scheduler.clock.now();
    for (const action of this.actions) action.unbind();
    this.isActive = false;
    this.stoppedAtPress = engine.router.presses;
    const namesakes = engine.activations.get(map.id)!;
    namesakes.delete(this);
    if (!namesakes.size) engine.activations.delete(map.id);
    engine.activationChanges.notify(this);
  }

  /** Works out each action's bindings afresh. */
  bind(): void {
    const { engine, latest: map, player } = this;
    const keysIn = (bindings: Action['bindings']) =>
      JSON.stringify(bindings.filter((binding) => deviceGroupOf(binding) === 'keyboard'));
    for (const live of this.actions) {
      const general = map.actions[live.name]!;
      let action: Action = { ...general, bindings: defaultBindings(map, live.name, player) };
      for (const resolve of engine.resolvers) action = resolve(action, live.name, this);
      const given = player ? map.players[player]?.[live.name] : undefined;
      live.sharesKeyboard =
        !!player &&
        ((Array.isArray(given) && keysIn(given) !== '[]') ||
          keysIn(action.bindings) !== keysIn(general.bindings));
      live.bind(action);
    }
  }

  publish(action: LiveAction): void {
    const { change, cause } = action;
    const { onPress, onRelease, onCancel, onChange } = this.options;
    const isActedOn =
      !this.isPassive &&
      change.flags & PRESS &&
      cause!.hasPress &&
      (action.isButton || onPress?.[action.name]);
    if (isActedOn && !(change.flags & REPEAT)) {
      const { lastActedPress } = this.engine.router;
      lastActedPress.number = cause!.pressNumber;
      lastActedPress.time = change.time;
    }
    this.ownReader?.push(change);
    this.onActionChange?.(action);
    this.followers?.notify(action);
    if (this.engine.actionChanges.size) this.engine.actionChanges.notify(action);
    if (onPress || onRelease || onCancel || onChange) callHandlers(action);
  }

  /** For an error from the game's code in the middle of routing. */
  reportLater(error: unknown): void {
    this.engine.defer(() => this.engine.errors.report(error, this.scope), undefined);
  }

  private checkIdIsFree(namesakes: ReadonlySet<Activation>): void {
    const { map } = this;
    for (const other of namesakes) if (isSameMap(other.map, map)) return;
    if (!namesakes.size || this.isReplacement) return;
    const problem = DEV
      ? 'Another map that is active has the same id, so their saved bindings would mix. Give each map its own id.'
      : '';
    throw bindingError('duplicate-map', problem, { map: map.id });
  }
}
