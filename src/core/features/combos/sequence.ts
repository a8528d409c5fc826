import type { ControlText } from '../../model/controls/names.js';
import { createMap } from '../../model/maps/define-action-map.js';
import type { Action, ActionMap } from '../../model/maps/types.js';
import { CANCEL, PRESS, REPEAT } from '../../reading/change.js';
import { Activation } from '../../runtime/actions/activation.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import type { Placement, Recipient } from '../../runtime/routing/recipient.js';
import type { Routed } from '../../runtime/routing/route.js';
import type { Link } from '../../runtime/routing/source.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Timer } from '../../runtime/time/timers.js';
import {
  FLAG,
  FUNCTION,
  POSITIVE,
  checkOptions,
  orInfinity,
  type Rules,
} from '../../support/check-options.js';
import { allOf } from '../../support/cleanups.js';
import { lastOf } from '../../support/lists.js';
import { seatsOf } from '../players/seats.js';
import { watchOf, type MapWatch } from '../selection/map-watch.js';
import { comboRules, listenTo, type Combo, type ComboHost } from './attach.js';
import { sidesOf } from './directions.js';
import { PressOrder, orderOf } from './press-order.js';
import {
  claim,
  comboEventOf,
  inputOf,
  type ComboEvent,
  type ComboHandler,
  type ComboRouting,
} from './referee.js';
import {
  SequenceMatcher,
  directionNames,
  type SequenceLimits,
  type Steps,
} from './sequence-matcher.js';
import { parseLiveSteps } from './steps.js';

export type ControlSteps = readonly (ControlText | readonly ControlText[])[];

export interface SequenceOptions extends SequenceLimits, ComboRouting {
  /** Hears how many steps are done, whenever that changes. After a match or a miss it is 0. */
  readonly onProgress?: ((matched: number, total: number) => unknown) | undefined;
  /** `false` leaves the browser's default alone for the steps that are controls. */
  readonly preventDefault?: boolean | undefined;
}

export type AnySequenceOptions = SequenceOptions & { readonly map?: ActionMap | undefined };

export const sequenceRules = (): Rules => ({
  gap: orInfinity(POSITIVE),
  within: orInfinity(POSITIVE),
});

export function checkSequence(options: AnySequenceOptions, more: Rules): void {
  const own = { ...sequenceRules(), onProgress: FUNCTION, preventDefault: FLAG };
  checkOptions('a sequence', options, { ...own, ...comboRules(), ...more });
}

/** Feeds a matcher from a manager. Presses are noted during routing, and matched after it. */
class LiveSequence implements Timer {
  at = 0;
  readonly order: PressOrder;
  private readonly matcher: SequenceMatcher;
  private readonly sides = new Map<string, number>();
  private lastInput = '';
  private spentInput = '';
  private matched = 0;
  private reported = 0;

  constructor(
    private readonly host: ComboHost,
    private readonly placement: Placement,
    /** The steps that are controls, and those that are actions of the game's. */
    private readonly own: Activation,
    private readonly watch: MapWatch | undefined,
    private readonly steps: Steps,
    private readonly handler: ComboHandler,
    private readonly options: AnySequenceOptions,
  ) {
    this.matcher = new SequenceMatcher(steps);
    this.order = new PressOrder(host, placement);
  }

  readonly onChange = (action: LiveAction): void => {
    const { change, name, isButton } = action;
    if (change.flags & CANCEL && this.uses(action))
      this.order.add(this.host.router.presses, this.reset);
    if (isButton) {
      if ((change.flags & (PRESS | REPEAT)) === PRESS) this.notePress(action, [name]);
      return;
    }
    const before = this.sides.get(name) ?? 0;
    const sides = sidesOf(change, before);
    if (sides === before) return;
    this.sides.set(name, sides);
    if (sides & ~before && this.uses(action))
      this.notePress(action, directionNames(name, action.definition.kind, sides & ~before));
  };

  /** With no map to say what the buttons are, any other one is a wrong step. */
  readonly onSignal = ({ signal, links }: Routed): void => {
    const { unit } = signal;
    if (!signal.pressed || signal.shape !== 'button' || signal.modifier) return;
    if (seatsOf(this.host).echoes.copies.has(signal)) return;
    if ((this.placement.player ?? unit.player) === unit.player) this.noteOther(signal, links);
  };

  readonly reset = (): void => {
    this.matcher.history.length = 0;
    this.measure(0);
  };

  /** The time for the next step is up. A shorter start may still stand. */
  run(): void {
    const { time } = this.host.transaction;
    this.order.add(this.host.router.presses, () => this.measure(time));
  }

  private uses({ name }: Recipient): boolean {
    return this.steps.flat().some((step) => step === name || step.startsWith(`${name}.`));
  }

  private isChordPart(links: readonly Link[]): boolean {
    return links.some(
      ({ source: { action, others } }) =>
        others.length &&
        [this.own, ...(this.watch?.uses ?? [])].some((use) => use === action.activation) &&
        this.uses(action),
    );
  }

  private noteOther(signal: Signal, links: readonly Link[]): void {
    const { pressNumber, time } = signal;
    const isOptional = this.isChordPart(links);
    this.order.add(pressNumber, () => this.add(`${pressNumber}`, time, [], isOptional));
  }

  private notePress(action: LiveAction, names: string[]): void {
    const event = comboEventOf(action);
    const input = inputOf(action, action.isButton);
    const { source, signal } = action.cause!;
    const isOptional =
      !source.others.length &&
      this.isChordPart(action.activation.host.routes.routeOf(signal).links);
    this.order.add(orderOf(action), () => this.add(input, event.time, names, isOptional, event));
  }

  private add(
    input: string,
    time: number,
    names: string[],
    isOptional: boolean,
    event?: ComboEvent,
  ): void {
    const { matcher, steps, host } = this;
    const last = lastOf(matcher.history);
    if (input === this.spentInput) return;
    if (last && input === this.lastInput) {
      // One press can press several actions, and a `hold` or `tap` comes later than the others.
      if (event && time > last.time) {
        last.count++;
        last.time = time;
      }
      last.names.push(...names);
    } else matcher.add({ time, names, count: 1, isOptional });
    this.lastInput = input;
    if (event) matcher.setLimits(this.options, host.preferences.settingsOf(event.player).timeScale);
    if (event && matcher.deadline(steps.length, time) >= 0) {
      this.spentInput = input;
      matcher.history.length = 0;
      claim(this.own, `sequence ${input}`, [steps.length], () => this.handler(event));
    }
    this.measure(time);
  }

  private measure(now: number): void {
    const { host, matcher, steps } = this;
    if (!this.options.onProgress) return;
    let matched = steps.length - 1;
    while (matched && matcher.deadline(matched, now) < 0) matched--;
    this.matched = matched;
    this.at = matched ? matcher.deadline(matched, now) + 1e-3 : Infinity;
    if (this.at < Infinity) host.transaction.timers.start(this);
    else host.transaction.timers.stop(this);
    // It waits for the rest of the press, so that a display sees no value in between.
    host.transaction.defer(this.report, undefined, this.placement.scope);
  }

  private readonly report = (): unknown =>
    this.matched !== this.reported &&
    this.options.onProgress!((this.reported = this.matched), this.steps.length);
}

/** Checks the steps now, and returns the combo that matches them. */
export function sequenceCombo(
  given: unknown,
  handler: ComboHandler,
  options: AnySequenceOptions,
): Combo {
  const { map, preventDefault } = options;
  const { steps, chords } = parseLiveSteps(given, map);
  const toAction = (chord: (typeof chords)[number]): Action => ({
    kind: 'button',
    bindings: [chord],
    options: { preventDefault },
  });
  const ownMap = createMap('', Object.fromEntries(chords.map((chord) => [chord, toAction(chord)])));

  return (host, placement) => {
    const own = new Activation(host.activations, ownMap, placement);
    const watch = map && watchOf(host.activations, map, placement);
    const live = new LiveSequence(host, placement, own, watch, steps, handler, options);
    own.listeners.add(live.onChange);
    return allOf(
      own.start(),
      watch ? listenTo(watch, live.onChange) : host.router.observers.add(live.onSignal),
      host.router.cancellations.add(() => live.order.add(host.router.presses, live.reset)),
      live.order.stop,
      live.reset,
    );
  };
}
