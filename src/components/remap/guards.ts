import { useRef, useState, type MouseEvent } from 'react';
import type { PlayerSettings } from '../../core/model/profile/settings.js';
import type { Remap } from '../../react/use-remap.js';
import { ASSISTS } from './assists-tab.js';
import { ASSISTS_TAB, SETTINGS_TAB } from './tabs.js';

/** A click handler that keeps the rest of a double-click from a button that the first click revealed. */
export function useDoubleClickGuard(): (event: MouseEvent) => void {
  const first = useRef<Element>(undefined);
  return (event) => {
    const button = (event.target as Element).closest('button') ?? undefined;
    if (event.detail < 2) first.current = button;
    else if (button && button !== first.current) event.stopPropagation();
  };
}

/** Moves the focus to the current tab, from a button that its own click removes. */
export function focusTab({ currentTarget }: MouseEvent): void {
  currentTarget.closest('.rgi-remap')!.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
}

const shownOn = ({ groups }: Remap, device: string) =>
  JSON.stringify(
    groups.map(({ actions }) =>
      actions.map(({ slots, settings }) => [slots[device], settings[device]]),
    ),
  );

const singlePressesIn = ({ groups }: Remap) =>
  groups
    .flatMap(({ actions }) => actions.map(({ settings }) => settings.keyboard!.singlePress))
    .join();

/** Turns to the tab on which Undo has changed something, where it would seem to have done nothing. */
export function useUndoInView(remap: Remap, tab: string, select: (tab: string) => void): void {
  const [before, setBefore] = useState(remap);
  if (before.groups === remap.groups && before.outcome === remap.outcome) return;
  setBefore(remap);
  if (remap.outcome?.type !== 'undone' || remap.outcome === before.outcome) return;
  const changed = remap.devices.filter((one) => shownOn(before, one) !== shownOn(remap, one));
  const settings = (Object.keys(remap.settings) as (keyof PlayerSettings)[]).filter(
    (name) => before.settings[name] !== remap.settings[name],
  );
  const isSetting = settings.some((name) => !ASSISTS.includes(name));
  const isAssist = settings.some((name) => ASSISTS.includes(name));
  if (isAssist || singlePressesIn(before) !== singlePressesIn(remap)) changed.push(ASSISTS_TAB);
  // A game's own settings are not in the state.
  if (isSetting || !changed.length) changed.push(SETTINGS_TAB);
  if (!changed.includes(tab)) select(changed[0]!);
}
