import { useRef, useState, type MouseEvent } from 'react';
import type { Remap } from '../../react/use-remap.js';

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

/** Turns to the tab on which Undo has changed something, where it would seem to have done nothing. */
export function useUndoInView(
  remap: Remap,
  tab: string,
  settingsTab: string,
  select: (tab: string) => void,
): void {
  const [before, setBefore] = useState(remap);
  if (before.groups === remap.groups && before.outcome === remap.outcome) return;
  setBefore(remap);
  if (remap.outcome?.type !== 'undone' || remap.outcome === before.outcome) return;
  const changed = remap.devices.filter((one) => shownOn(before, one) !== shownOn(remap, one));
  const isSetting = JSON.stringify(before.settings) !== JSON.stringify(remap.settings);
  // A game's own settings are not in the state.
  if (isSetting || !changed.length) changed.push(settingsTab);
  if (!changed.includes(tab)) select(changed[0]!);
}
