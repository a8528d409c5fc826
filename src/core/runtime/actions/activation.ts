import { deviceGroupOf } from '../../model/maps/bindings.js';
import { defaultBindings } from '../../model/maps/define-action-map.js';
import type {
  Action,
  ActionMap,
  ActionReader,
  Actions,
  ActivationOptions,
} from '../../model/maps/types.js';
import { PRESS, RELEASE, REPEAT } from '../../reading/change.js';
import { Lens } from '../../reading/lens.js';
import { publicReader } from '../../reading/public-reader.js';
import { Reader } from '../../reading/reader.js';
import { DEV } from '../../support/dev.js';
import type { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import type { Point } from '../../support/point.js';
import type { Scope } from '../errors/scope.js';
import type { Placement, RankedLayer } from '../routing/recipient.js';
import type { Variant } from '../routing/source.js';
import { Fact } from '../time/facts.js';
import { ActedPress } from './acted-press.js';
import type { Activations } from './activations.js';
import { callHandlers } from './handlers.js';
import { Latches } from './latches.js';
import { LiveAction, type ActionOwner } from './live-action.js';
import { warnOfHazards } from './warnings.js';

// A manager's activations share these two objects. A game with no maps never bundles them.
const latchesOf = /* @__PURE__ */ onePer(
  ({ transaction, routes, router }: Activations) => new Latches(transaction, routes, router),
);
const actedPressOf = /* @__PURE__ */ onePer(
  ({ transaction, scheduler, router }: Activations) =>
    new ActedPress(transaction, scheduler, router),
);

/** The options of an activation that has a reader. */
export interface ReaderOptions<
  MapActions extends Actions = Actions,
> extends ActivationOptions<MapActions> {
  /**
   * Called on each frame in which a read would differ from the last, smoothing and progress
   * included. For a loop that runs on demand.
   */
  readonly onNeedsFrame?: (() => unknown) | undefined;
}

/** A map in use. An activation has no effect until it starts, so React can create it in render. */
export class Activation implements ActionOwner {
  readonly actions: readonly LiveAction[];
  /** The listeners are called at once on each change of an action, found in `action.change`. */
  readonly listeners: Observers<LiveAction>;
  readonly lens = new Lens((error) => this.host.transaction.reportLater(error, this.scope));
  /** A passive activation hides no input and prevents no default. Set this before `start`. */
  isPassive = false;
  /** Counts the groups of selectors and combos that listen, for the inspector to show. */
  watchers = 0;
  hearsControls = false;
  /** The activation replaces an older version of its map, as after a fast refresh. */
  isReplacement?: boolean;
  isActive = false;
  ignoredPress = -1;
  /** Holds the game's handlers, `toWorld` and `origin`. */
  options: ReaderOptions = {};
  /** The internal object that `reader` wraps. It is created on the first use of `reader`. */
  rawReader: Reader | undefined = undefined;
  readonly latches: Latches;
  private readonly actedPress: ActedPress;
  private readonly placement: Fact<Placement>;
  private readonly custom: Fact<readonly number[]>;
  /** The newest copy of `map`, whose functions may close over a later render's values. */
  private latest: ActionMap;
  private stoppedAtPress = 0;
  private ownReader: ActionReader | undefined = undefined;
  private hasHandlers = false;
  private awaitsFrame = false;

  constructor(
    readonly host: Activations,
    readonly map: ActionMap,
    placement: Placement = {},
  ) {
    this.latest = map;
    this.latches = latchesOf(host);
    this.actedPress = actedPressOf(host);
    this.placement = new Fact(host.transaction, placement);
    this.custom = new Fact<readonly number[]>(host.transaction, []);
    this.listeners = host.errors.createObservers();
    this.actions = Object.entries(map.actions).map(
      ([name, action], index) => new LiveAction(this, name, index, action),
    );
  }

  get layer(): RankedLayer | undefined {
    return this.placement.value.layer;
  }

  get scope(): Scope | undefined {
    return this.placement.value.scope;
  }

  get player(): number | undefined {
    return this.placement.value.player;
  }

  get customPlayers(): readonly number[] {
    return this.custom.value;
  }

  get priority(): number {
    return this.placement.value.priority ?? 0;
  }

  get isGlobal(): boolean {
    return this.placement.value.global ?? false;
  }

  /** The reader is created on first use, so that a map with only handlers queues nothing. */
  get reader(): ActionReader {
    return (this.ownReader ??= this.createReader());
  }

  setOptions(options: ReaderOptions): void {
    const { onPress, onRelease, onCancel, onChange } = (this.options = options);
    if (this.hasHandlers || !(onPress || onRelease || onCancel || onChange)) return;
    this.hasHandlers = true;
    this.listeners.add((action) => callHandlers(this, action));
  }

  /** Switches to the functions of a newer copy of the map, which is otherwise equal. */
  refresh(map: ActionMap): void {
    if (map === this.latest) return;
    this.latest = map;
    if (this.isActive && hasFunctions(map)) this.host.transaction.run(() => this.bind());
  }

  /** Changes the layer, player or priority. Actions that still get their controls stay held. */
  place(placement: Placement): void {
    const isOtherPlayer = placement.player !== this.player;
    this.placement.value = placement;
    if (!this.isActive) return;
    if (isOtherPlayer) this.bind();
    this.host.changes.notify(this);
  }

  /** Activates the map, and returns a function that stops it. */
  start(): () => void {
    const { host } = this;
    const { cause } = this.actedPress;
    host.add(this);
    if (cause > this.stoppedAtPress) this.ignoredPress = cause;
    this.isActive = true;
    try {
      this.bind();
    } catch (error) {
      this.stop();
      throw error;
    }
    if (!this.isPassive) {
      if (DEV) warnOfHazards(this);
      host.changes.notify(this);
    }
    return () => this.stop();
  }

  stop(): void {
    const { host } = this;
    if (!this.isActive) return;
    host.transaction.time = host.transaction.clock.now();
    for (const action of this.actions) action.unbind();
    this.isActive = false;
    this.stoppedAtPress = host.router.presses;
    host.delete(this);
  }

  /** Recomputes each action's bindings from the defaults, the profiles and the resolvers. */
  bind(): void {
    const { host, map, player } = this;
    const custom = player === undefined ? host.preferences.playersWithOwnBindings(map) : [];
    if (String(custom) !== String(this.customPlayers)) this.custom.value = custom;
    for (const live of this.actions)
      live.bind([player, ...custom].map((whose) => this.resolve(live.name, whose)));
  }

  private resolve(name: string, player: number | undefined): Variant {
    const map = this.latest;
    const general = map.actions[name]!;
    const defaults = { ...general, bindings: defaultBindings(map, name, player) };
    let definition = this.host.preferences.customize(defaults, map, name, player);
    for (const resolve of this.host.resolvers) definition = resolve(definition, name, this, player);
    const given = player && map.players[player]?.[name];
    const sharesKeyboard =
      !!player &&
      ((Array.isArray(given) && keysIn(given) !== '[]') ||
        keysIn(definition.bindings) !== keysIn(general.bindings));
    return { player, definition, sharesKeyboard };
  }

  /** An error in the game's `origin` must not break the routing that is under way. */
  findOrigin(): Readonly<Point> {
    const { host } = this;
    host.transaction.callbackDepth++;
    const origin = this.lens.findOrigin(this.options);
    host.transaction.callbackDepth--;
    return origin ?? host.findCentre();
  }

  publish(action: LiveAction): void {
    if ((action.change.flags & (PRESS | REPEAT)) === PRESS) this.notePress(action);
    if (action.change.flags & RELEASE && !action.cause!.signal.down)
      this.actedPress.noteRelease(action.cause!.pressNumber);
    this.listeners.notify(action);
  }

  private notePress({ cause, isButton, name }: LiveAction): void {
    if (this.isPassive || !cause!.hasPress || !(isButton || this.options.onPress?.[name])) return;
    this.actedPress.note(cause!.pressNumber, this.rawReader);
    const { kind } = cause!.signal.unit;
    if (kind !== 'keyboard' && kind !== 'gamepad') this.host.lastActedTap = cause!.pressNumber;
  }

  private createReader(): ActionReader {
    const reader = new Reader(
      this.map,
      this.host.scheduler,
      () => (this.isActive ? this.options : null),
      this.lens,
    );
    this.rawReader = reader;
    this.listeners.add((action) => {
      reader.push(action.change);
      if (!this.awaitsFrame) this.askForFrame();
    });
    return publicReader(reader);
  }

  /** Calls `onNeedsFrame` at once, and then on each frame until the reader has nothing new to show. */
  private readonly askForFrame = (): void => {
    const { onNeedsFrame } = this.options;
    this.awaitsFrame = !!onNeedsFrame && this.isActive && this.rawReader!.isStale;
    if (!this.awaitsFrame) return;
    this.host.scheduler.atFrameEnd(this.askForFrame);
    this.host.transaction.defer(onNeedsFrame!, undefined, this.scope);
  };
}

const keysIn = (bindings: Action['bindings']) =>
  JSON.stringify(bindings.filter((binding) => deviceGroupOf(binding) === 'keyboard'));

const hasFunctions = ({ actions }: ActionMap) =>
  Object.values(actions).some(
    ({ options }) =>
      options.interaction || options.processors || typeof options.curve === 'function',
  );
