import { KEPT_BY_CONTROL, KEPT_BY_NOBODY, KEPT_BY_TEXT_FIELD } from '../devices/signal.js';
import { remove } from '../lists.js';
import type { Timer } from '../loop/scheduler.js';
import { compile } from '../routing/compile.js';
import type { CompiledBinding, Link } from '../routing/source.js';
import type { Activation } from './activation.js';
import { CANCEL, Change, ENGAGED, HELD, MOTION, PRESS, RELEASE, REPEAT } from './change.js';
import { Value, combineAnalog, combineButton, combinePoint } from './combine.js';
import type { Action } from './types.js';

const HOLD_MS = 400;
const TAP_MS = 200;
const TAP_GAP_MS = 300;
const REPEAT_DELAY_MS = 300;
const REPEAT_INTERVAL_MS = 100;

/** One action of one activation. It turns its links' values into presses, releases and changes. */
export class LiveAction implements Timer {
  readonly isButton: boolean;
  /** Which kept presses it still hears. */
  reach = KEPT_BY_NOBODY;
  /** Its player has keys of their own for it, on a keyboard that is another's. */
  sharesKeyboard = false;
  bindings: CompiledBinding[] = [];
  /** The link behind the latest change. */
  cause: Link | undefined;
  /** The link that switched a toggle on, which tells when the toggle is taken away. */
  latch: Link | undefined;
  isTouched = false;
  /** When the hold or the next repeat is due. */
  at = 0;
  isHeld = false;
  /** The latest change, and the value from before it. */
  readonly change = new Change();
  readonly previous = new Value();

  private readonly links: Link[] = [];
  private readonly raw = new Value();
  private readonly value = new Value();
  private isDown = false;
  /** The current down is the one that `tapCount` asks for. */
  private counts = false;
  private isTakenAway = false;
  private changeCount = 0;
  private downAt = 0;
  private upAt = -Infinity;
  private taps = 0;
  private cancelsAtDown = 0;

  constructor(
    readonly activation: Activation,
    readonly name: string,
    index: number,
    public definition: Action,
  ) {
    this.isButton = definition.kind === 'button';
    this.change.index = index;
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
    const { links, raw, definition } = this;
    let isDown = false;
    this.cause = cause;
    if (this.isButton) {
      isDown = combineButton(links, raw);
    } else if (definition.kind === 'point') {
      combinePoint(links, raw);
    } else {
      combineAnalog(links, definition, raw);
      isDown = raw.x !== 0 || raw.y !== 0;
    }
    const { signal } = cause;
    this.change.tapOf =
      !cause.isOn && !isTakenAway && signal.shape === 'button' ? cause.onSince : 0;

    if (isDown === this.isDown) this.emitIfChanged();
    else if (isDown) this.goDown();
    else if (isTakenAway) this.cancel();
    else this.goUp();
  }

  /** Adds the distance that a delta control moved. */
  move(link: Link): void {
    const { change } = this;
    const { signal, source } = link;
    this.cause = link;
    change.x = signal.x * source.binding.scaleX + 0;
    change.y = signal.y * source.binding.scaleY + 0;
    change.flags = MOTION | (this.isHeld ? HELD : 0);
    this.publish();
  }

  /** Its state as a change with no edge, for a reader that joins late. */
  describe(): Change {
    const change = new Change();
    change.copy(this.change);
    change.flags &= HELD | ENGAGED;
    change.time = this.activation.engine.scheduler.clock.now();
    change.x = this.value.x;
    change.y = this.value.y;
    return change;
  }

  cancel(): void {
    const wasHeld = this.isHeld;
    this.isDown = this.counts = false;
    this.taps = 0;
    this.setHeld(false);
    this.emit(wasHeld ? CANCEL : 0);
  }

  /** The hold time is up, or a repeat is due. */
  run(): void {
    const { repeat, hold } = this.definition.options;
    if (hold && this.counts) return this.trigger();
    this.startTimer((typeof repeat === 'object' && repeat.interval) || REPEAT_INTERVAL_MS);
    this.emit(PRESS | REPEAT);
  }

  private goDown(): void {
    const { scheduler, cancels } = this.activation.engine;
    const { time } = scheduler;
    const { hold, tap, tapCount = 1, timeScale = 1, toggle } = this.definition.options;
    this.isDown = true;
    const isInSeries = time - this.upAt <= TAP_GAP_MS * timeScale && this.cancelsAtDown === cancels;
    this.taps = isInSeries ? this.taps + 1 : 1;
    this.cancelsAtDown = cancels;
    this.counts = this.taps >= tapCount;
    this.downAt = time;
    if (this.counts) this.taps = 0;
    if (!(toggle && this.isHeld)) this.change.start = time;
    if (!this.counts || tap) return;
    if (!hold) return this.trigger();
    this.change.holdTime = (hold === true ? HOLD_MS : hold) * timeScale;
    this.startTimer(this.change.holdTime);
    this.emit(0);
  }

  private goUp(): void {
    const { scheduler } = this.activation.engine;
    const { tap, hold, toggle, timeScale = 1 } = this.definition.options;
    const isTap =
      tap &&
      this.counts &&
      scheduler.time - this.downAt <= (tap === true ? TAP_MS : tap) * timeScale;
    const wasCharging = hold && this.counts;
    this.upAt = scheduler.time;
    if (isTap) this.trigger();
    this.isDown = this.counts = false;
    if (this.isHeld && !toggle) {
      this.setHeld(false);
      this.emit(RELEASE);
    } else if (wasCharging) {
      this.setHeld(this.isHeld);
      this.emit(0);
    } else {
      this.emitIfChanged();
    }
  }

  /** The conditions for a press are met. */
  private trigger(): void {
    this.counts = false;
    this.setHeld(!this.isHeld);
    this.emit(this.isHeld ? PRESS : RELEASE);
  }

  private setHeld(isHeld: boolean): void {
    const { router, scheduler } = this.activation.engine;
    const { repeat, toggle } = this.definition.options;
    this.isHeld = isHeld;
    this.latch =
      toggle && isHeld
        ? (this.latch ?? this.links.find((link) => link.hasPress) ?? this.cause)
        : undefined;
    if (this.latch) router.latched.add(this);
    else if (toggle) router.latched.delete(this);
    if (isHeld && repeat)
      this.startTimer((typeof repeat === 'object' && repeat.delay) || REPEAT_DELAY_MS);
    else scheduler.stopTimer(this);
  }

  private startTimer(ms: number): void {
    const { scheduler } = this.activation.engine;
    this.at = scheduler.time + ms;
    scheduler.startTimer(this);
  }

  private drop(bindings: readonly CompiledBinding[]): void {
    const { routes } = this.activation.engine;
    for (const { sources } of bindings) for (const source of sources) routes.delete(source);
    const lost = this.links.filter((link) => bindings.includes(link.source.binding));
    for (const link of lost) this.switchLink(link, false, true);
    if (lost[0]) this.update(lost[0], true);
    if (this.latch && bindings.includes(this.latch.source.binding)) this.cancel();
  }

  private measure(): void {
    const { value, raw, previous } = this;
    previous.x = value.x;
    previous.y = value.y;
    value.x = raw.x;
    value.y = raw.y;
    if (!this.isButton) return;
    const { hold, tap, tapCount, toggle } = this.definition.options;
    if (toggle || tap) value.x = this.isHeld ? 1 : 0;
    else if ((hold || tapCount) && !this.isHeld) value.x = 0;
  }

  private emitIfChanged(): void {
    this.measure();
    if (this.value.x !== this.previous.x || this.value.y !== this.previous.y) this.send(0);
  }

  private emit(flags: number): void {
    this.measure();
    this.send(flags);
  }

  private send(flags: number): void {
    const { change } = this;
    change.x = this.value.x;
    change.y = this.value.y;
    change.flags = flags | (this.isHeld ? HELD : 0) | (this.counts ? ENGAGED : 0);
    this.changeCount++;
    this.publish();
    change.tapOf = 0;
  }

  private publish(): void {
    const { change, activation } = this;
    const { scheduler } = activation.engine;
    const { source, signal } = this.cause!;
    change.time = Math.max(change.time, scheduler.time);
    change.number = ++scheduler.changes;
    change.control = source.alias ?? signal.control;
    activation.publish(this);
  }
}
