import { isApple } from '../../model/controls/keys.js';
import { padFamily, type PadFamily } from '../../model/controls/pad-family.js';
import { bindingLabel, type LabelStyle } from '../../model/labels/labels.js';
import { middleButtonsOf } from '../../model/labels/playstation.js';
import type { ActionMap } from '../../model/maps/types.js';
import { EMPTY_PROFILE, hasEntriesFor } from '../../model/profile/format.js';
import { allOf } from '../../support/cleanups.js';
import { share } from '../../support/snapshots.js';
import type { Parts } from '../parts.js';
import { lastUsedOf } from '../players/last-used.js';
import { profilesOf, settingsOf } from '../profiles/store.js';
import { keyboardLayoutOf } from './keyboard-layout.js';
import { promptBinding } from './prompt.js';

/** The options of `useActionPrompt`. */
export interface ActionPromptOptions {
  /** Whose binding and device to show. Defaults to the player in scope, or else anyone. */
  readonly player?: number | undefined;
  /** Shows this kind of device. Defaults to the one used last. */
  readonly device?: 'keyboard' | 'gamepad' | 'touch' | (string & {}) | undefined;
  /** Shows this family's symbols. Defaults to those of the player's pad. */
  readonly family?: PadFamily | undefined;
}

/** All that decides how a player's bindings look, before any input. */
export const initialLook = () => ({
  profile: EMPTY_PROFILE,
  /** Where no player is named, the one whose device was used last, and their profile. */
  lastPlayer: 0,
  lastProfile: EMPTY_PROFILE,
  device: undefined as string | undefined,
  family: 'generic' as LabelStyle['family'],
  middleButtons: undefined as LabelStyle['middleButtons'],
  layout: new Map() as LabelStyle['layout'],
  apple: false,
});

export type Look = ReturnType<typeof initialLook>;

/** Returns `previous` where nothing has changed. */
export function takeLook(host: Parts, player: number | undefined, previous: Look): Look {
  const { pads } = host.units;
  const unit = lastUsedOf(host).unitOf(player);
  const pad =
    unit?.kind === 'gamepad'
      ? unit
      : (pads.find((other) => other.player === (player ?? 0)) ?? pads[0]);
  const chosen = settingsOf(host, player).padFamily;
  const family = chosen === 'auto' ? (pad ? padFamily(pad.id) : previous.family) : chosen;
  const lastPlayer = player ?? Math.max(0, unit?.player ?? 0);
  return share(previous, {
    profile: profilesOf(host).of(player),
    lastPlayer,
    lastProfile: profilesOf(host).of(lastPlayer),
    device: unit?.kind,
    family,
    middleButtons: pad ? middleButtonsOf(pad.id) : previous.middleButtons,
    layout: keyboardLayoutOf(host).characters,
    apple: isApple(),
  });
}

/** Calls back when the look may have changed. Returns what stops it. */
export const watchLook = (host: Parts, onChange: () => void): (() => void) =>
  allOf(
    keyboardLayoutOf(host).subscribe(onChange),
    ...[lastUsedOf(host).changes, profilesOf(host).changes, host.units.changes].map((changes) =>
      changes.add(onChange),
    ),
  );

/** The binding to show for an action, and its name. */
export function promptOf(
  { units: { lookup } }: Pick<Parts, 'units'>,
  look: Look & LabelStyle,
  map: ActionMap,
  action: string,
  { player, device = look.device, family = look.family }: ActionPromptOptions,
) {
  const style = { ...look, family };
  const binding = hasEntriesFor(look.lastProfile, map.id)
    ? promptBinding(look.lastProfile, { map, action, player: look.lastPlayer, lookup }, device)
    : promptBinding(look.profile, { map, action, player, lookup }, device);
  return { binding, device, style, text: binding ? bindingLabel(binding, style) : '' };
}
