import { useEffect, useRef } from 'react';
import type { ActionRef } from '../../core/model/remap/types.js';
import { findAction, usePanel } from './panel-context.js';

/** Sets an action's `singlePress`, and asks for a new control if it then collides on this device. */
export function useSinglePress(device: string): (action: ActionRef, isOn: boolean) => void {
  const panel = usePanel();
  const { remap } = panel;
  const turnedOn = useRef<ActionRef>(undefined);
  useEffect(() => {
    const changed = turnedOn.current && findAction(panel, turnedOn.current);
    if (!changed?.settings[device]!.singlePress) return;
    turnedOn.current = undefined;
    const taken = changed.remappable && changed.slots[device]!.find(({ conflict }) => conflict);
    if (taken)
      remap.startCapture({ map: taken.map, action: taken.action, device, slot: taken.slot });
  });
  return ({ map, action }, singlePress) => {
    turnedOn.current = singlePress ? { map, action } : undefined;
    remap.setActionSettings({ map, action, device }, { singlePress });
  };
}
