/** Gives the menus' actions the bindings of some of the game's. */
import { resolveControl, type DeviceLookup } from '../../core/model/controls/resolve.js';
import { chordsOf, deviceGroupOf } from '../../core/model/maps/bindings.js';
import { menuActions } from '../../core/model/maps/menu-actions.js';
import type { Action, Binding } from '../../core/model/maps/types.js';

/** The bindings of each of the menus' actions. */
export type MenuBindings = Readonly<Record<string, readonly Binding[]>>;

/** In the order of their bits. */
const SIDES = ['Right', 'Left', 'Down', 'Up'];
/** A click or a tap works what is under it, and a sensor moves by accident. */
const UNFIT = /(^|\+)(Mouse\.Left$|Touch\.|Tilt\.|Gyro\.)/;

/** The buttons that push an axis or a vector to one side. */
function buttonsTowards(side: string, binding: Binding, lookup: DeviceLookup): string[] {
  const isButton = (chord: string) =>
    resolveControl(chord.split('+').pop()!, lookup)?.shape === 'button';
  return chordsOf(binding).flatMap(([chord, direction]) => {
    if (direction) return direction === 1 << SIDES.indexOf(side) ? [chord] : [];
    // A control that is no button has a name for each side, as in `Pad.LeftStickUp`.
    const isUpright = side === 'Up' || side === 'Down';
    const names = [chord.replace(isUpright ? /Y$/ : /X$/, '') + side];
    if (!isUpright) names.push(chord + (side === 'Left' ? 'Negative' : 'Positive'));
    return chord.includes('.') ? names.filter(isButton) : [];
  });
}

/** What the game's actions lend to each of the menus'. */
export function lentBy(
  { move, confirm, back }: Readonly<Record<string, Action['bindings'] | undefined>>,
  lookup: DeviceLookup,
): MenuBindings {
  const fit = (chords: string[]) => chords.filter((chord) => !UNFIT.test(chord)) as Binding[];
  const buttons = (all: Action['bindings'] = []) =>
    all.filter((binding) => chordsOf(binding).every(([chord]) => !UNFIT.test(chord)));
  const towards = (side: string) =>
    fit((move ?? []).flatMap((binding) => buttonsTowards(side, binding, lookup)));
  const moves = Object.fromEntries(SIDES.map((side) => [side.toLowerCase(), towards(side)]));
  return { confirm: buttons(confirm), back: buttons(back), ...moves };
}

/**
 * Joins the menus' own bindings and the lent ones, so that each control has one meaning. The game's
 * meaning wins, unless the player chose the other, or a menu would be left with no way to do it.
 */
export function join(own: MenuBindings, lent: MenuBindings): MenuBindings {
  const lenderOf = (binding: Binding) =>
    Object.keys(lent).find((it) => lent[it]!.includes(binding));
  const kept = Object.entries(own).map(([name, bindings]) => {
    const { bindings: defaults, options } = menuActions.actions[name as 'back'];
    const isFree = (binding: Binding) => (lenderOf(binding) ?? name) === name;
    const free = [...bindings, ...(lent[name] ?? [])].filter(isFree);
    const isNeeded = (binding: Binding) =>
      options.required && !free.some((other) => deviceGroupOf(other) === deviceGroupOf(binding));
    const stays = (it: Binding) => isFree(it) || !defaults.includes(it) || isNeeded(it);
    return [name, bindings.filter(stays)] as const;
  });
  const taken = kept.flatMap(([, bindings]) => bindings);
  const addedTo = (name: string) =>
    (lent[name] ?? []).filter((it) => !taken.includes(it) && lenderOf(it) === name);
  return Object.fromEntries(
    kept.map(([name, bindings]) => [name, [...bindings, ...addedTo(name)]]),
  );
}
