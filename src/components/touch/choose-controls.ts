/** Decides which on-screen control suits each action, from its kind and its default bindings. */
import type { ScreenVariant, Side } from '../../core/model/controls/feel.js';
import { toWords } from '../../core/model/labels/labels.js';
import { chordsOf } from '../../core/model/maps/bindings.js';
import {
  SIDES,
  kindOf,
  oppositeOf,
  sidesOf,
  type ScreenTarget,
} from '../../core/model/maps/screen-targets.js';
import type { ActionMap } from '../../core/model/maps/types.js';

export type Hand = 'left' | 'right';

export interface ChosenControl {
  readonly variant: ScreenVariant;
  readonly targets: readonly ScreenTarget[];
  readonly hand: Hand;
  readonly diagonals?: boolean;
}

const KEYS: Readonly<Record<string, string>> = {
  KeyW: 'Up',
  KeyA: 'Left',
  KeyS: 'Down',
  KeyD: 'Right',
};

const actionOf = ({ map, action }: ScreenTarget) => map.actions[action]!;
const controlsOf = (target: ScreenTarget) =>
  actionOf(target).bindings.flatMap((binding) => chordsOf(binding).map(([chord]) => chord));
const binds = (target: ScreenTarget, pattern: RegExp) =>
  controlsOf(target).some((control) => pattern.test(control));

/** The way that an arrow key, a key of WASD or a side of a d-pad or stick points. */
function sideOfControl(control: string): Side | undefined {
  const side = KEYS[control] ?? /^(?:Arrow|Pad\.DPad|Pad\.\w+Stick)(\w+)$/.exec(control)?.[1];
  return SIDES.find((it) => it === side?.toLowerCase());
}

const pointsTo = (target: ScreenTarget) => controlsOf(target).map(sideOfControl).find(Boolean);

/** The arm of a d-pad on which a button belongs, if any. */
function armOf(target: ScreenTarget): Side | undefined {
  const side = pointsTo(target);
  // What has a button of its own on a pad is no direction.
  if (controlsOf(target).some((it) => it.startsWith('Pad.') && !sideOfControl(it)))
    return undefined;
  // Up is often lent to a jump, a turn or a drop, which a rolling thumb must not set off.
  const words = `${toWords(target.action)} ${actionOf(target).options.label}`;
  return side !== 'up' || /\b(up|north|forwards?)\b/i.test(words) ? side : undefined;
}

/** The way that an axis grows, if its bindings say. */
function positiveSideOf(target: ScreenTarget): Side | undefined {
  return actionOf(target)
    .bindings.map((binding): Side | undefined => {
      if (typeof binding === 'object' && 'positive' in binding)
        return sideOfControl(binding.positive);
      const [[control]] = chordsOf(binding) as [[string, number]];
      const side = control.endsWith('Y') ? 'down' : control.endsWith('X') ? 'right' : undefined;
      const scaled = typeof binding === 'object' && 'control' in binding ? binding : undefined;
      const isInverted = !!scaled?.invertX !== (scaled?.scale ?? 1) < 0;
      return side && isInverted ? oppositeOf(side) : side;
    })
    .find(Boolean);
}

/** Whether it moves in steps, so that a d-pad suits it better than a stick. */
function isStepped(target: ScreenTarget): boolean {
  const { kind, options } = actionOf(target);
  if (kind === 'button' || options.directions || options.repeat) return true;
  const isAnalog = binds(target, /Stick[XY]?$/);
  return kind === 'axis' ? !isAnalog || binds(target, /DPad/) : !isAnalog && binds(target, /DPad/);
}

const isForRightHand = (target: ScreenTarget) =>
  binds(target, /RightStick|^Mouse\./) && !binds(target, /LeftStick|DPad/);

/** Joins the axes and buttons that move one thing into one control, as a pad does. */
function joinDirections(axes: ScreenTarget[], buttons: ScreenTarget[]): ScreenTarget[] {
  const joined: ScreenTarget[] = [];
  for (const target of [...axes, ...buttons]) {
    const side = kindOf(target) === 'axis' ? positiveSideOf(target) : armOf(target);
    const taken = sidesOf(joined);
    const isFree = side && sidesOf([{ ...target, side }]).every((it) => !taken.includes(it));
    if (isFree && !isForRightHand(target)) joined.push({ ...target, side });
  }
  const sides = sidesOf(joined);
  return sides.some((side) => sides.includes(oppositeOf(side))) ? joined : [];
}

/** The main button comes first, and those that open menus last. */
function byImportance(buttons: ScreenTarget[]): ScreenTarget[] {
  const main = buttons.find((it) => binds(it, /^Pad\.(South|RightTrigger)$/));
  const rank = (it: ScreenTarget) =>
    it === main ? 0 : binds(it, /^(Pad\.Start|Pad\.Select|Tab)$/) ? 2 : 1;
  return [...buttons].sort((a, b) => rank(a) - rank(b));
}

/** The controls for some maps, the most needed first. */
export function chooseControls(maps: readonly ActionMap[], except: readonly string[]) {
  const all = maps.flatMap((map) => Object.keys(map.actions).map((action) => ({ map, action })));
  const wanted = all.filter(
    (it) => actionOf(it).options.touch !== false && !except.includes(it.action),
  );
  const ofKind = (kind: string) => wanted.filter((it) => kindOf(it) === kind);
  const hasGesture = (target: ScreenTarget) => binds(target, /Touch\./);

  const deltas = ofKind('delta').filter((it) => !hasGesture(it));
  // A drag area would hide the game's own gestures.
  const dragged = all.some(hasGesture)
    ? undefined
    : (deltas.find((it) => !binds(it, /Wheel/)) ?? deltas[0]);
  const vectors = ofKind('vector');
  const joined = vectors.every(isForRightHand)
    ? joinDirections(ofKind('axis'), ofKind('button'))
    : [];
  const isAlone = ({ map, action }: ScreenTarget) =>
    !joined.some((it) => it.map === map && it.action === action);
  const groups: ScreenTarget[][] = [
    ...(joined.length ? [joined] : []),
    ...vectors.map((it) => [it]),
    ...ofKind('axis')
      .filter(isAlone)
      .map((it) => [{ ...it, side: positiveSideOf(it) ?? 'right' }]),
    ...deltas.filter((it) => it !== dragged).map((it) => [it]),
  ];
  const first = groups.find((targets) => !targets.some(isForRightHand));
  const second =
    groups.find((targets) => targets !== first && targets.some(isForRightHand)) ??
    groups.find((targets) => targets !== first && kindOf(targets[0]!) === 'vector');
  const pads = groups.map((targets): ChosenControl => ({
    variant: targets.some(isStepped) ? 'dpad' : 'stick',
    targets,
    hand: targets === second ? 'right' : 'left',
    diagonals:
      sidesOf(targets).length === 4 &&
      !targets
        .map(actionOf)
        .some(({ options }) => (options.directions ?? (options.repeat && 4)) === 4),
  }));

  const pressed = ofKind('button').filter(isAlone);
  // Flippers and drums, which have a left and a right and nothing to steer, take both thumbs.
  const isSplit =
    !pads.length && ['left', 'right'].every((side) => pressed.some((it) => pointsTo(it) === side));
  const across = (it: ScreenTarget) =>
    ['left', 'down', undefined, 'up', 'right'].indexOf(pointsTo(it));
  const ordered = isSplit ? [...pressed].sort((a, b) => across(a) - across(b)) : [];
  const onLeft = ordered.splice(0, Math.min(2, pressed.length >> 1));
  const buttons = (isSplit ? [...onLeft, ...ordered.reverse()] : byImportance(pressed)).map(
    (it): ChosenControl => ({
      variant: 'button',
      targets: [it],
      hand: onLeft.includes(it) ? 'left' : 'right',
    }),
  );
  return { dragged, pads, buttons };
}

const boundIn = ({ actions }: ActionMap) =>
  Object.values(actions).flatMap(({ bindings }) => bindings.flatMap(chordsOf).map(([it]) => it));

/** The first map, and those that may be played with it. Maps that bind one control take turns. */
export function likelyTogether(maps: readonly ActionMap[]): ActionMap[] {
  const taken = new Set<string>();
  return maps.filter((map) => {
    const controls = boundIn(map);
    if (controls.some((control) => taken.has(control))) return false;
    for (const control of controls) taken.add(control);
    return true;
  });
}
