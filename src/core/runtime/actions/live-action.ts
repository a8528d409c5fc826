import type { Rival } from '../../model/maps/interaction.js';
import type { Action } from '../../model/maps/types.js';
import {
  CANCEL,
  Change,
  HELD,
  LATCHED,
  MOTION,
  PRESS,
  RELEASE,
  REPEAT,
} from '../../reading/change.js';
import { Value } from '../../reading/value.js';
import { Chain } from '../interactions/chain.js';
import type { Interacted } from '../interactions/stage.js';
import { haveSameInteractions } from '../interactions/table.js';
import { processorsOf } from '../processors/table.js';
import { compile } from '../routing/compile.js';
import type { MapUse, Recipient } from '../routing/recipient.js';
import type { Router } from '../routing/router.js';
import type { Routes } from '../routing/routes.js';
import type { CompiledBinding, Link, Variant } from '../routing/source.js';
import {
  RESERVED_FOR_NOBODY,
  RESERVED_FOR_PAGE_CONTROL,
  RESERVED_FOR_TEXT_FIELD,
} from '../signals/report.js';
import type { Units } from '../signals/units.js';
import type { Transaction } from '../time/transaction.js';
import { Controls } from './controls.js';
import type { Latches, Latching } from './latches.js';
import { addDelta, type OriginSource } from './pointers.js';
import { rivalOf } from './rival.js';

/** The activation, as its actions see it. */
export interface ActionOwner extends MapUse, OriginSource {
  readonly host: ActionHost;
  /** The map also gets the keys that operate a focused page control, as menu navigation needs. */
  readonly hearsControls: boolean;
  readonly actions: readonly LiveAction[];
  readonly latches: Latches;
  publish(action: LiveAction): void;
}

export interface ActionHost {
  readonly transaction: Transaction;
  readonly routes: Routes;
  readonly router: Router;
  readonly units: Units;
}

/**
 * One action of one activation. It combines its links, runs its interactions and publishes changes.
 */
export class LiveAction implements Recipient, Interacted, Latching {
  readonly isButton: boolean;
  overriddenReservation = RESERVED_FOR_NOBODY;
  /** The player's variant that `definition` comes from. */
  variant: Variant | undefined = undefined;
  isHeld = false;
  /** The link behind the latest change. */
  cause: Link | undefined = undefined;
  /** The latest change, and the value from before it. */
  readonly change = new Change();
  readonly previous = new Value();
  /** The action's current value. Unlike `change`, it never holds the distance of a movement. */
  readonly value = new Value();

  private bindings: CompiledBinding[] = [];
  private readonly controls: Controls;
  private chain: Chain;
  readonly transaction: Transaction;
  /** How many times the action has fired, and the number of the press that last fired it. */
  firings = 0;
  firedBy = 0;
  private isTouched = false;
  private isTakenAway = false;
  private changeCount = 0;
  private knownCancels = 0;

  constructor(
    readonly activation: ActionOwner,
    readonly name: string,
    index: number,
    public definition: Action,
  ) {
    this.isButton = definition.kind === 'button';
    this.change.index = index;
    this.transaction = activation.host.transaction;
    this.controls = new Controls(this, activation);
    this.chain = new Chain(this, this.transaction);
  }

  get pushed(): Value {
    return this.controls.value;
  }

  get keyPress(): number {
    const { holder } = this.controls;
    return holder?.signal.shape === 'button' ? holder.pressNumber : 0;
  }

  get unit(): Interacted['unit'] {
    return (this.controls.holder ?? this.activation.latches.linkOf(this))?.signal.unit;
  }

  get rival(): Rival | undefined {
    const { actions, host } = this.activation;
    return rivalOf(this, actions, this.controls.holder, host.routes);
  }

  /** Applies each player's definition. A binding that has not changed keeps its held controls. */
  bind(variants: readonly Variant[]): void {
    // A game's callback can get here by flushing React.
    if (this.transaction.callbackDepth) return this.transaction.postpone(() => this.bind(variants));
    const { host, hearsControls } = this.activation;
    this.variant = variants.find(({ player }) => player === this.variant?.player) ?? variants[0]!;
    const { definition } = this.variant;
    const { options } = definition;
    const isRetuned = !haveSameInteractions(options, this.definition.options);
    if (isRetuned) this.unbind();
    this.definition = definition;
    if (isRetuned) this.chain = new Chain(this, this.transaction);
    this.overriddenReservation = options.whileTyping
      ? RESERVED_FOR_TEXT_FIELD
      : hearsControls
        ? RESERVED_FOR_PAGE_CONTROL
        : RESERVED_FOR_NOBODY;
    const old = this.bindings;
    this.bindings = variants.flatMap((variant, index) =>
      variant.definition.bindings.map((binding) => {
        const compiled = compile(this, variant, binding, host.units.lookup);
        // The first variant follows its map from one player to another, and keeps its bindings.
        if (index) compiled.key += variant.player;
        return Object.assign(old.find(({ key }) => key === compiled.key) ?? compiled, { variant });
      }),
    );
    this.chain.refresh(options);
    for (const binding of this.bindings) {
      if (!this.isButton)
        binding.processors = processorsOf(binding.variant.definition.options, binding);
      if (!old.includes(binding)) for (const source of binding.sources) host.routes.add(source);
    }
    this.drop(old.filter((binding) => !this.bindings.includes(binding)));
    // A processor may have been replaced, so the value of a held control is recomputed.
    if (!this.isButton && this.controls.links[0])
      this.follow(this.controls.holder ?? this.controls.links[0]);
  }

  unbind(): void {
    if (this.transaction.callbackDepth) return this.transaction.defer(() => this.unbind());
    this.drop(this.bindings.splice(0));
  }

  switchLink(link: Link, isOn: boolean, isTakenAway: boolean): boolean {
    const isFirst = !this.isTouched;
    if (isOn && !link.isOn) link.onSince = this.changeCount + 1;
    if (isOn !== link.isOn) this.controls.switchLink(link, isOn);
    // A link that switches on or off is the cause, in preference to links that stay as they were.
    if (isFirst || isOn !== link.isOn) {
      this.cause = link;
      this.isTakenAway = isTakenAway;
    }
    link.isOn = isOn;
    this.isTouched = true;
    return isFirst;
  }

  commit(): void {
    if (!this.isTouched) return;
    const cause = this.cause!;
    const isKeyUp = !cause.isOn && !this.isTakenAway && cause.signal.shape === 'button';
    this.isTouched = false;
    this.change.keyDownChange = isKeyUp ? cause.onSince : 0;
    this.update(cause, this.isTakenAway);
    this.change.keyDownChange = 0;
  }

  follow(link: Link): void {
    this.update(link, false);
  }

  move(link: Link): void {
    const { change, definition } = this;
    const { signal, source } = link;
    if (definition.kind === 'vector') {
      addDelta(link, definition.options.radius);
      if (!link.isOn) this.activation.latches.deltaLinks.add(link);
      this.switchLink(link, true, false);
      return this.commit();
    }
    this.cause = link;
    change.x = signal.x * source.binding.scaleX + 0;
    change.y = signal.y * source.binding.scaleY + 0;
    change.flags = MOTION | (this.isHeld ? HELD : 0);
    this.stamp();
    this.publish();
  }

  goDown(): void {
    this.isHeld = true;
    this.noteFiring();
    this.send(PRESS);
  }

  goUp(): void {
    this.isHeld = false;
    if (this.definition.options.toggle) this.noteFiring();
    this.send(RELEASE);
  }

  addRepeat(): void {
    if (this.isHeld && this.chain.mayRepeat) this.send(PRESS | REPEAT);
  }

  onTimer(work: () => void): void {
    this.cause = this.controls.holder ?? this.activation.latches.linkOf(this) ?? this.cause;
    work();
    this.afterInteractions();
  }

  reportLater(error: unknown): void {
    this.transaction.reportLater(error, this.activation.scope);
  }

  /** Cancels the action and resets its interactions, without a release. */
  cancel(): void {
    const wasHeld = this.isHeld;
    this.isHeld = false;
    this.chain.reset();
    this.send(wasHeld ? CANCEL : 0);
    this.activation.latches.note(this, undefined);
  }

  setToggle(link: Link | undefined): void {
    if (link) this.change.start = this.transaction.time;
    this.cause = link ?? this.cause;
    this.chain.setToggle(!!link);
    this.afterInteractions();
  }

  private update(cause: Link, isTakenAway: boolean): void {
    const { variant } = cause.source.binding;
    if (variant !== this.variant && cause.hasPress) this.adopt(variant);
    const { controls, chain } = this;
    const before = controls.holder;
    const hasMoved = controls.combine(cause);
    this.cause = cause;
    if (!this.controls.holder !== !before) this.cross(this.controls.holder ?? before!, isTakenAway);
    if (!chain.stages.length) return this.sendIfChanged();
    if (hasMoved && !isTakenAway) chain.noteChange();
    this.afterInteractions();
  }

  /**
   * Switches to the pressing player's options while the action is idle, since players who share an
   * action may each have their own toggle or turbo.
   */
  private adopt(variant: Variant): void {
    if (this.controls.holder || this.isHeld || this.chain.isBusy) return;
    const { options } = this.definition;
    this.variant = variant;
    this.definition = variant.definition;
    if (haveSameInteractions(options, this.definition.options))
      this.chain.refresh(this.definition.options);
    else this.chain = new Chain(this, this.transaction);
  }

  private noteFiring(): void {
    this.firings++;
    this.firedBy = this.cause!.pressNumber;
  }

  /** Tells the interactions that the controls have gone down or up through `link`. */
  private cross(link: Link, isTakenAway: boolean): void {
    const { chain } = this;
    // Within one composite, the key that changed remains the cause.
    if (this.isButton || isTakenAway || link.source.binding !== this.cause!.source.binding)
      this.cause = link;
    if (!this.controls.holder) return isTakenAway ? this.cancel() : chain.input.goUp();
    const { cancels } = this.activation.host.router;
    // An interaction's memory, such as a first tap, must not outlast a blur.
    if (cancels !== this.knownCancels && !chain.isBusy) chain.reset();
    this.knownCancels = cancels;
    if (!this.isHeld) this.change.start = this.transaction.time;
    chain.input.goDown();
  }

  private afterInteractions(): void {
    this.stamp();
    if (this.chain.showProgress(this.change)) this.send(0);
    else this.sendIfChanged();
    const isToggled = this.definition.options.toggle && this.isHeld;
    const isLatched = isToggled || (!this.controls.holder && this.chain.isBusy);
    this.activation.latches.note(this, isLatched ? this.cause : undefined, true);
  }

  private drop(bindings: readonly CompiledBinding[]): void {
    const { host, latches } = this.activation;
    for (const { sources } of bindings) for (const source of sources) host.routes.delete(source);
    for (const link of this.controls.links.filter(({ source }) =>
      bindings.includes(source.binding),
    )) {
      this.switchLink(link, false, true);
      latches.deltaLinks.delete(link);
    }
    this.commit();
    const latch = latches.linkOf(this);
    if (latch && bindings.includes(latch.source.binding)) this.cancel();
  }

  private measure(): void {
    const { value, pushed, previous } = this;
    previous.x = value.x;
    previous.y = value.y;
    value.x = pushed.x;
    value.y = pushed.y;
    if (this.isButton) this.chain.shape(value);
    else this.chain.shapeVector(value);
    const { pointer } = this.controls;
    if (!pointer?.isPointing) return;
    value.x = pointer.direction.x;
    value.y = pointer.direction.y;
  }

  private sendIfChanged(): void {
    this.measure();
    const { value, previous, change } = this;
    const { pointer } = this.controls;
    if (value.x !== previous.x || value.y !== previous.y || pointer?.differsFrom(change))
      this.sendMeasured(0);
  }

  private send(edge: number): void {
    this.measure();
    this.sendMeasured(edge);
  }

  private sendMeasured(edge: number): void {
    const { change, chain } = this;
    change.x = this.value.x;
    change.y = this.value.y;
    change.flags = edge | (this.isHeld ? HELD : 0);
    this.stamp();
    if (chain.stages.length) {
      chain.showProgress(change);
      if (this.definition.options.toggle) change.flags |= LATCHED;
    }
    this.controls.pointer?.describe(change);
    this.changeCount++;
    this.publish();
  }

  /** One action's changes never go back in time. */
  private stamp(): void {
    if (this.transaction.time > this.change.time) this.change.time = this.transaction.time;
  }

  private publish(): void {
    const { change } = this;
    const { source, signal } = this.cause!;
    change.number = ++this.transaction.changes;
    change.control = source.alias ?? signal.control;
    this.activation.publish(this);
  }
}
