import { TouchButton, TouchStick } from 'react-game-input';
import type { CannonMap } from '../controls.js';

/** Shown in play, and again in the controls screen for the player to lay out. */
export function TouchControls({ map }: { map: CannonMap }) {
  return (
    <>
      <TouchStick map={map} action="move" show="touch" />
      <TouchButton map={map} action="fire" show="touch" size={96} offset={[16, 24]} />
      <TouchButton map={map} action="nova" show="touch" size={60} offset={[92, 116]} />
    </>
  );
}
