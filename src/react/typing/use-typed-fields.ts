import { useCallback, useEffect, useState } from 'react';
import { originOf } from '../../core/devices/page/page-controls.js';
import { lastUsedOf } from '../../core/features/players/last-used.js';
import { MENU_MAP_ID } from '../../core/model/maps/menu-actions.js';
import type { Link } from '../../core/runtime/routing/source.js';
import { CAPTURE, Cleanups } from '../../core/support/cleanups.js';
import { usePlayer } from '../internal/context.js';
import { useLatest, useRunningEngine } from '../internal/effects.js';
import { isSwitch } from '../menu/scanning.js';
import { placeCaret, textFieldOf, type TextField } from './text-field.js';

export interface TypedField {
  readonly field: TextField;
  /** Who types into it. With no player, every pad does. */
  readonly player: number | undefined;
}

/** Gives a player's keyboard another field, or with none closes it. */
export type SetField = (player: number | undefined, field: TextField | undefined) => void;

const holdsSwitch = ({ hasPress, source: { action, binding } }: Link) =>
  hasPress && isSwitch(action.activation, binding.variant.definition);

/** A page and the frames in it that a script may reach. */
const pagesIn = (page: Document | null): Document[] =>
  page
    ? [
        page,
        ...[...page.getElementsByTagName('iframe')].flatMap((it) => pagesIn(it.contentDocument)),
      ]
    : [];

/** The text fields that pads have clicked, one for each player. `isWanted` can turn a field down. */
export function useTypedFields(
  isWanted: (field: TextField) => boolean,
): [readonly TypedField[], SetField] {
  const engine = useRunningEngine();
  const scoped = usePlayer();
  const latest = useLatest(isWanted);
  const [typed, setTyped] = useState<readonly TypedField[]>([]);
  const setField = useCallback<SetField>((player, field) => {
    setTyped((all) => {
      // An open keyboard keeps its place, since one that React moves would leave the top layer.
      const next = all.some((it) => it.player === player) ? all : [...all, { player, field }];
      return next.flatMap((it) =>
        it.player !== player ? [it as TypedField] : field ? [{ player, field }] : [],
      );
    });
  }, []);

  useEffect(() => {
    const { page, routes, router, activations } = engine;
    const lastUsed = lastUsedOf(engine);
    const listeners = new Cleanups();
    const onClick = (event: Event) => {
      // A switch often sends a key, and its player has no keyboard either.
      const bySwitch = routes.live.find(({ links }) => links.some(holdsSwitch))?.signal.unit;
      const unit = bySwitch ?? lastUsed.unitOf();
      const isByPad = unit?.kind === 'gamepad' && page.ownsPads;
      if (
        event.isTrusted ||
        !unit ||
        !(isByPad || bySwitch) ||
        (scoped ?? unit.player) !== unit.player
      )
        return;
      const clicked = textFieldOf(originOf(event));
      if (!clicked) return;
      clicked.focus();
      if (!latest.current(clicked)) return;
      placeCaret(clicked);
      const ownMenu = activations.usesOf(MENU_MAP_ID).find(({ player }) => player === unit.player);
      setField(scoped ?? ownMenu?.player, clicked);
    };
    const listen = () => {
      listeners.run();
      for (const { defaultView } of pagesIn((page.view ?? window).document))
        if (defaultView) listeners.listen(defaultView, 'click', onClick, CAPTURE);
    };
    listen();
    // Frames come and go, and so may the game's element, so each press of a button looks again.
    const stop = router.observers.add(({ signal }) => {
      if (signal.pressed && signal.shape === 'button' && signal.unit.kind === 'gamepad') listen();
    });
    return () => {
      stop();
      listeners.run();
    };
  }, [engine, scoped, latest, setField]);

  return [typed, setField];
}
