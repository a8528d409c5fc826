import type { Activation, Placement } from '../../runtime/actions/activation.js';
import { CANCEL, PRESS, REPEAT } from '../../reading/change.js';
import { createMap } from '../../model/maps/define-action-map.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import type { Action, ActionMap, Actions } from '../../model/maps/types.js';
import {
  FLAG,
  FUNCTION,
  POSITIVE,
  checkOptions,
  orInfinity,
  type Rules,
} from '../../support/check-options.js';
import { allOf } from '../../support/cleanups.js';
import type { Checked, ControlText } from '../../model/controls/names.js';
import { DEV } from '../../support/dev.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Engine } from '../../manager/engine.js';
import type { Timer } from '../../runtime/time/scheduler.js';
import type { InputManager } from '../../manager/manager-types.js';
import { LAYER } from '../../manager/manager.js';
import { settingsOf } from '../../model/profile/settings.js';
import { attach, comboRules, listenTo, type Combo, type LayerOption } from './attach.js';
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
import { parseLiveSteps, type MapSteps } from './steps.js';

export type ControlSteps = readonly (ControlText | readonly ControlText[])[];

export interface SequenceOptions extends SequenceLimits, ComboRouting {
  /** Hears how many steps are done, whenever that changes. After a match or a miss it is 0. */
  readonly onProgress?: ((matched: number, total: number) => unknown) | undefined;
  /** `false` leaves the browser's default alone for the steps that are controls. */
  readonly preventDefault?: boolean | undefined;
}

type Options = SequenceOptions & { readonly map?: ActionMap | undefined };

export const sequenceRules = (): Rules => ({
  gap: orInfinity(POSITIVE),
  within: orInfinity(POSITIVE),
});

export function checkSequence(options: Options, more: Rules): void {
  const own = { ...sequenceRules(), onProgress: FUNCTION, preventDefault: FLAG };
  checkOptions('a sequence', options, { ...own, ...comboRules(), ...more });
}

/** Feeds a matcher from an engine. Presses are noted during routing, and matched after it. */
class LiveSequence implements Timer {
  at = 0;
  readonly activations: Activation[] = [];
  readonly order: PressOrder;
  private readonly matcher: SequenceMatcher;
  private readonly sides = new Map<LiveAction, number>();
  private lastInput = '';
  private spentInput = '';
  private matched = 0;
  private reported = 0;

  constructor(
    private readonly engine: Engine,
    private readonly placement: Placement,
    private readonly steps: Steps,
    private readonly handler: ComboHandler,
    private readonly options: Options,
  ) {
    this.matcher = new SequenceMatcher(steps);
    this.order = new PressOrder(engine, placement);
  }

  readonly onChange = (action: LiveAction): void => {
    const { change, name, isButton } = action;
    if (change.flags & CANCEL && this.uses(action))
      this.order.add(this.engine.router.presses, this.reset);
    if (isButton) {
      if ((change.flags & (PRESS | REPEAT)) === PRESS) this.notePress(action, [name]);
      return;
    }
    const before = this.sides.get(action) ?? 0;
    const sides = sidesOf(change, before);
    if (sides === before) return;
    this.sides.set(action, sides);
    if (sides & ~before && this.uses(action))
      this.notePress(action, directionNames(name, action.definition.kind, sides & ~before));
  };

  /** With no map to say what the buttons are, any other one is a wrong step. */
  readonly onSignal = (signal: Signal): void => {
    const { unit } = signal;
    if (!signal.pressed || signal.shape !== 'button' || signal.modifier) return;
    if ((this.placement.player ?? unit.player) === unit.player) this.noteOther(signal);
  };

  readonly reset = (): void => {
    this.matcher.history.length = 0;
    this.measure(0);
  };

  /** The time for the next step is up. A shorter start may still stand. */
  run(): void {
    const { time } = this.engine.scheduler;
    this.order.add(this.engine.router.presses, () => this.measure(time));
  }

  private uses({ name }: LiveAction): boolean {
    return this.steps.flat().some((step) => step === name || step.startsWith(`${name}.`));
  }

  private isChordPart({ links }: Signal): boolean {
    return links.some(
      ({ source: { action, others } }) =>
        others.length && this.activations.includes(action.activation) && this.uses(action),
    );
  }

  private noteOther(signal: Signal): void {
    const { pressNumber, time } = signal;
    const isOptional = this.isChordPart(signal);
    this.order.add(pressNumber, () => this.add(`${pressNumber}`, time, [], isOptional));
  }

  private notePress(action: LiveAction, names: string[]): void {
    const event = comboEventOf(action);
    const input = inputOf(action, action.isButton);
    const { source, signal } = action.cause!;
    const isOptional = !source.others.length && this.isChordPart(signal);
    this.order.add(orderOf(action), () => this.add(input, event.time, names, isOptional, event));
  }

  private add(
    input: string,
    time: number,
    names: string[],
    isOptional: boolean,
    event?: ComboEvent,
  ): void {
    const { matcher, steps, engine } = this;
    const last = matcher.history.at(-1);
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
    if (event) matcher.setLimits(this.options, settingsOf(engine, event.player).timeScale);
    if (event && matcher.deadline(steps.length, time) >= 0) {
      this.spentInput = input;
      matcher.history.length = 0;
      claim(this.activations[0]!, `sequence ${input}`, [steps.length], () => this.handler(event));
    }
    this.measure(time);
  }

  private measure(now: number): void {
    const { engine, matcher, steps } = this;
    if (!this.options.onProgress) return;
    let matched = steps.length - 1;
    while (matched && matcher.deadline(matched, now) < 0) matched--;
    this.matched = matched;
    this.at = matched ? matcher.deadline(matched, now) + 1e-3 : Infinity;
    if (this.at < Infinity) engine.scheduler.startTimer(this);
    else engine.scheduler.stopTimer(this);
    // It waits for the rest of the press, so that a display sees no value in between.
    engine.defer(this.report, undefined, this.placement.scope);
  }

  private readonly report = (): unknown =>
    this.matched !== this.reported &&
    this.options.onProgress!((this.reported = this.matched), this.steps.length);
}

/** Checks the steps now, and returns the combo that matches them. */
export function sequenceCombo(given: unknown, handler: ComboHandler, options: Options): Combo {
  const { map, preventDefault } = options;
  const { steps, chords } = parseLiveSteps(given, map);
  const toAction = (chord: (typeof chords)[number]): Action => ({
    kind: 'button',
    bindings: [chord],
    options: { preventDefault },
  });
  const own = createMap('', Object.fromEntries(chords.map((chord) => [chord, toAction(chord)])));

  return (engine, placement) => {
    const live = new LiveSequence(engine, placement, steps, handler, options);
    for (const watched of map ? [own, map] : [own])
      live.activations.push(listenTo(engine, watched, placement, live.onChange));
    return allOf(
      engine.cancellations.add(() => live.order.add(engine.router.presses, live.reset)),
      map ? undefined : engine.router.observers.add(live.onSignal),
      ...live.activations.map((activation) => () => activation.stop()),
      live.order.stop,
      live.reset,
    );
  };
}

/**
 * Calls the handler when the steps are pressed in order, until the returned function is called:
 * `useSequence` without React.
 */
export function addSequence<MapActions extends Actions>(
  manager: InputManager,
  steps: MapSteps<NoInfer<MapActions>>,
  handler: ComboHandler,
  options: SequenceOptions & LayerOption & { readonly map: ActionMap<MapActions> },
): () => void;
/** Calls the handler when controls or chords are pressed in order, until the returned function is called. */
export function addSequence<const Given extends ControlSteps>(
  manager: InputManager,
  steps: Checked<Given>,
  handler: ComboHandler,
  options?: SequenceOptions & LayerOption,
): () => void;
export function addSequence(
  manager: InputManager,
  steps: unknown,
  handler: ComboHandler,
  options: Options & LayerOption = {},
): () => void {
  if (DEV) checkSequence(options, { layer: LAYER });
  return attach(manager, sequenceCombo(steps, handler, options), options);
}
