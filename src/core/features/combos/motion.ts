import type { ActionMap, Actions } from '../../model/maps/types.js';
import { CANCEL, PRESS, REPEAT } from '../../reading/change.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import type { Link } from '../../runtime/routing/source.js';
import { invalidOption } from '../../support/binding-error.js';
import {
  FLAG,
  POSITIVE,
  TEXT,
  checkOptions,
  orInfinity,
  type Rules,
} from '../../support/check-options.js';
import { allOf } from '../../support/cleanups.js';
import { DEV } from '../../support/dev.js';
import { toList } from '../../support/lists.js';
import { watchOf } from '../selection/map-watch.js';
import { comboRules, listenTo, type Combo } from './attach.js';
import { sidesOf } from './directions.js';
import { MotionMatcher, type MotionRules } from './motion-matcher.js';
import { parseMotion } from './notation.js';
import { PressOrder, orderOf } from './press-order.js';
import {
  claim,
  comboEventOf,
  inputOf,
  type ComboEvent,
  type ComboHandler,
  type ComboRouting,
} from './referee.js';
import { checkActionKind } from './step-error.js';

/** The way that 6 points. */
export type Facing = 'left' | 'right';

/** The name of one of the map's actions, which must be of this kind. */
type NameOfKind<MapActions extends Actions, Kind> = {
  [Name in keyof MapActions & string]: Kind extends MapActions[Name]['kind'] ? Name : never;
}[keyof MapActions & string];

export interface MotionOptions<MapActions extends Actions = Actions>
  extends MotionRules, ComboRouting {
  /** The map that has `direction` and `button`. It is only watched. */
  readonly map: ActionMap<MapActions>;
  /** The vector action that makes the directions. */
  readonly direction: NameOfKind<NoInfer<MapActions>, 'vector'>;
  /** The button action that ends it, or any of several. Without one, the last direction does. */
  readonly button?:
    | NameOfKind<NoInfer<MapActions>, 'button'>
    | readonly NameOfKind<NoInfer<MapActions>, 'button'>[]
    | undefined;
  /** `'left'` mirrors it. A function is asked at each attempt. Defaults to `'right'`. */
  readonly facing?: Facing | (() => Facing) | undefined;
}

/** Keys that go down together still come as separate events, stamped a little apart. */
const SAME_INSTANT_MS = 4;

/** Which presses a motion has used up, so that a late direction makes no second move of one. */
const answered = /* @__PURE__ */ new WeakMap<object, string>();

export const motionRules = (): Rules => ({
  within: orInfinity(POSITIVE),
  charge: POSITIVE,
  strict: FLAG,
  direction: TEXT,
  button: [(value) => toList(value).every(TEXT[0]), 'the name of an action, or a list of names'],
  facing: [
    (value) => value === 'left' || value === 'right' || typeof value === 'function',
    '"left" or "right"',
  ],
});

export function checkMotion(options: MotionOptions, more: Rules): void {
  checkOptions('a motion', options, { ...motionRules(), ...comboRules(), ...more });
  const { map, direction, button = [] } = options;
  if (!map) throw invalidOption(DEV ? 'A motion needs the options "map" and "direction".' : '');
  checkActionKind(map, 'direction', direction, 'vector');
  for (const name of toList(button)) checkActionKind(map, 'button', name, 'button');
}

/** A press of the button, or a change of direction. */
interface Input {
  readonly event: ComboEvent;
  readonly input: string;
  readonly signal: object;
}

/** Checks the notation now, and returns the combo that matches it. */
export function motionCombo(text: string, handler: ComboHandler, options: MotionOptions): Combo {
  const { map, direction, button = [], strict, facing } = options;
  const motion = parseMotion(text, strict);
  const buttons = toList(button);

  return (host, placement) => {
    const matcher = new MotionMatcher(motion, options);
    const watch = watchOf(host.activations, map, placement);
    let sides = 0;
    let waiting: Input | undefined;
    // Matching waits for the end of routing, since `facing` is the game's code.
    const order = new PressOrder(host, placement);

    function attempt({ event, input, signal }: Input, now: number): void {
      const facesLeft = (typeof facing === 'function' ? facing() : facing) === 'left';
      const { timeScale } = host.preferences.settingsOf(event.player);
      const age = matcher.match(now, buttons.length > 0, facesLeft, timeScale);
      if (age < 0) return;
      matcher.spend(Math.max(now, event.time));
      waiting = undefined;
      claim(watch.standIn, input, [motion.length, -age], () => {
        answered.set(signal, input);
        return handler(event);
      });
    }

    function describe(action: LiveAction): Input {
      const input = `${action.isButton ? 'motion' : 'dash'} ${inputOf(action, action.isButton)}`;
      return { event: comboEventOf(action), input, signal: action.cause!.signal };
    }

    function turn(next: number, change: Input, isCanceled: boolean): void {
      const { time } = change.event;
      matcher.add(next, time);
      if (isCanceled) matcher.spend(time);
      else if (!buttons.length) attempt(change, time);
      else if (
        waiting &&
        time - waiting.event.time <= SAME_INSTANT_MS &&
        answered.get(waiting.signal) !== waiting.input
      )
        attempt(waiting, time);
    }

    function onChange(action: LiveAction): void {
      const { change, name } = action;
      if (name === direction) {
        if (sidesOf(change, sides) !== sides) noteTurn(action);
      } else if ((change.flags & (PRESS | REPEAT)) === PRESS && buttons.includes(name))
        notePress(describe(action), action.cause!);
    }

    function noteTurn(action: LiveAction): void {
      const next = (sides = sidesOf(action.change, sides));
      const change = describe(action);
      const isCanceled = (action.change.flags & CANCEL) !== 0;
      order.add(orderOf(action), () => turn(next, change, isCanceled));
    }

    /** A press that waited for a simultaneous chord is judged by when the button went down. */
    function notePress(press: Input, { pressNumber, pressTime }: Link): void {
      order.add(pressNumber, () => attempt((waiting = press), pressTime));
    }

    return allOf(listenTo(watch, onChange), order.stop);
  };
}
