import { KEPT_BY_CONTROL, KEPT_BY_NOBODY, KEPT_BY_TEXT_FIELD } from '../signals/signal.js';
import { remove } from '../../support/lists.js';
import { compile } from '../routing/compile.js';
import type { CompiledBinding, Link } from '../routing/source.js';
import type { Activation } from './activation.js';
import { Change, ENGAGED, HELD, LATCHED, MOTION, RELEASE } from '../../reading/change.js';
import { Value, combineAnalog, combineButton, combinePoint } from './combine.js';
import { Trigger } from '../interactions/chain.js';
import type { Action } from '../../model/maps/types.js';

/** One action of one activation. It combines its links' values, and publishes each change. */
export class LiveAction {
  readonly isButton: boolean;
  /** Which kept presses it still hears. */
  reach = KEPT_BY_NOBODY;
  /** Its player has keys of their own for it, on a keyboard that is another's. */
  sharesKeyboard = false;
  bindings: CompiledBinding[] = [];
  /** The link behind the latest change. */
  cause: Link | undefined;
  isTouched = false;
  readonly trigger = new Trigger(this);
  /** The latest change, and the value from before it. */
  readonly change = new Change();
  readonly previous = new Value();
  /** Unlike a change's `x` and `y`, it is never a distance. */
  readonly value = new Value();

  private readonly links: Link[] = [];
  private readonly raw = new Value();
  /** The link that holds it down, which a finger resting on another control is not. */
  private holder: Link | undefined;
  private isTakenAway = false;
  private changeCount = 0;

  constructor(
    readonly activation: Activation,
    readonly name: string,
    index: number,
    public definition: Action,
  ) {
    this.isButton = definition.kind === 'button';
    this.change.index = index;
  }

  get isHeld(): boolean {
    return this.trigger.isHeld;
  }

  /** Takes on a definition. Bindings that stay the same keep what they hold. */
  bind(definition: Action): void {
    const { engine, hearsControls } = this.activation;
    const isRetuned =
      JSON.stringify(definition.options) !== JSON.stringify(this.definition.options);
    if (isRetuned) this.unbind();
    this.definition = definition;
    this.reach = definition.options.whileTyping
      ? KEPT_BY_TEXT_FIELD
      : hearsControls
        ? KEPT_BY_CONTROL
        : KEPT_BY_NOBODY;
    const old = this.bindings;
    this.bindings = definition.bindings
      .map((binding) => compile(this, binding, engine.devices.lookup))
      .map((compiled) => old.find(({ key }) => key === compiled.key) ?? compiled);
    for (const binding of this.bindings) {
      if (!old.includes(binding)) for (const source of binding.sources) engine.routes.add(source);
    }
    this.drop(old.filter((binding) => !this.bindings.includes(binding)));
  }

  unbind(): void {
    this.drop(this.bindings.splice(0));
  }

  switchLink(link: Link, isOn: boolean, isTakenAway: boolean): void {
    if (isOn && !link.isOn) {
      this.links.push(link);
      link.onSince = this.changeCount + 1;
    }
    if (!isOn) remove(this.links, link);
    // A chord that ends outweighs the links of its action that merely carry on.
    if (!this.isTouched || isOn !== link.isOn) {
      this.cause = link;
      this.isTakenAway = isTakenAway;
    }
    link.isOn = isOn;
  }

  commit(): void {
    this.isTouched = false;
    this.update(this.cause!, this.isTakenAway);
  }

  update(cause: Link, isTakenAway: boolean): void {
    const { links, raw, definition, trigger } = this;
    const before = this.holder;
    if (this.isButton) this.holder = combineButton(links, raw);
    else if (definition.kind === 'point') combinePoint(links, raw);
    else this.holder = combineAnalog(links, definition, raw);
    const isDown = !!this.holder;
    const decisive = isDown === trigger.isDown ? cause : (this.holder ?? before!);
    const isSameComposite =
      !this.isButton && !isTakenAway && decisive.source.binding === cause.source.binding;
    this.cause = isSameComposite ? cause : decisive;
    const { signal } = cause;
    this.change.tapOf =
      !cause.isOn && !isTakenAway && signal.shape === 'button' ? cause.onSince : 0;

    if (isDown === trigger.isDown) this.emitIfChanged();
    else if (isDown) trigger.goDown();
    else if (isTakenAway) trigger.cancel();
    else trigger.goUp();
  }

  /** Makes the control that holds it the cause of what its timer does. */
  blameHolder(): void {
    this.cause = this.holder ?? this.activation.engine.router.toggles.latchOf(this) ?? this.cause;
  }

  /** Switches a toggle on, as its twin is. */
  latchBy(link: Link): void {
    this.cause = link;
    this.trigger.force(true);
  }

  /** Takes on the latest of the functions among its options. */
  refresh(options: Action['options']): void {
    const { curve } = this.definition.options;
    if (typeof curve !== 'function' || curve === options.curve) return;
    this.definition = {
      ...this.definition,
      options: { ...this.definition.options, curve: options.curve },
    };
    if (this.links[0]) this.update(this.holder ?? this.links[0], false);
  }

  /** Adds the distance that a delta control moved. */
  move(link: Link): void {
    const { change } = this;
    const { signal, source } = link;
    this.cause = link;
    change.x = signal.x * source.binding.scaleX + 0;
    change.y = signal.y * source.binding.scaleY + 0;
    change.flags = MOTION | (this.trigger.isHeld ? HELD : 0);
    this.publish();
  }

  emit(flags: number): void {
    this.measure();
    if (this.definition.options.toggle) this.updateLatch(flags);
    this.send(flags);
  }

  emitIfChanged(): void {
    this.measure();
    if (this.value.x !== this.previous.x || this.value.y !== this.previous.y) this.send(0);
  }

  private updateLatch(flags: number): void {
    const { toggles } = this.activation.engine.router;
    if (!this.trigger.isHeld) toggles.noteOff(this, (flags & RELEASE) !== 0);
    else if (!toggles.latchOf(this)) toggles.noteOn(this.cause!);
  }

  private drop(bindings: readonly CompiledBinding[]): void {
    const { routes, router } = this.activation.engine;
    for (const { sources } of bindings) for (const source of sources) routes.delete(source);
    const lost = this.links.filter((link) => bindings.includes(link.source.binding));
    for (const link of lost) this.switchLink(link, false, true);
    if (lost[0]) this.update(lost[0], true);
    const latch = router.toggles.latchOf(this);
    if (latch && bindings.includes(latch.source.binding)) this.trigger.cancel();
  }

  private measure(): void {
    const { value, raw, previous } = this;
    previous.x = value.x;
    previous.y = value.y;
    value.x = raw.x;
    value.y = raw.y;
    if (!this.isButton) return;
    const { hold, tap, tapCount, toggle } = this.definition.options;
    if (toggle || tap) value.x = this.trigger.isHeld ? 1 : 0;
    else if ((hold || tapCount) && !this.trigger.isHeld) value.x = 0;
  }

  private send(flags: number): void {
    const { change } = this;
    change.x = this.value.x;
    change.y = this.value.y;
    const held = this.definition.options.toggle ? HELD | LATCHED : HELD;
    change.flags = flags | (this.trigger.isHeld ? held : 0) | (this.trigger.isArmed ? ENGAGED : 0);
    this.changeCount++;
    this.publish();
    change.tapOf = 0;
  }

  private publish(): void {
    const { change, activation } = this;
    const { scheduler } = activation.engine;
    const { source, signal } = this.cause!;
    if (scheduler.time > change.time) change.time = scheduler.time;
    change.number = ++scheduler.changes;
    change.control = source.alias ?? signal.control;
    activation.publish(this);
  }
}
