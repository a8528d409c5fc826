import { button, defineActionMap, vector } from 'react-game-input/core';
import { createRig } from '../core/helpers.js';

export const DUALSENSE = 'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)';
export const SWITCH_PRO = 'Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)';

export const arena = defineActionMap('arena', {
  jump: button(['Space', 'Pad.South']),
  move: vector('Pad.LeftStick'),
});

/** Activates a map for each of four players, and logs what they hear as "1 press jump". */
export function seatFour(rig, map = arena) {
  const log = [];
  const inputs = [0, 1, 2, 3].map((player) => {
    const logger = (type) => ({ jump: () => log.push(`${player} ${type} jump`) });
    return rig.manager.activate(map, {
      player,
      onPress: logger('press'),
      onCancel: logger('cancel'),
    });
  });
  /** The players who hear a tap of the pad's jump button. */
  function playersOf(pad) {
    log.length = 0;
    pad.tap('Pad.South');
    return log.splice(0).map((line) => Number(line[0]));
  }
  return { log, inputs, playersOf };
}

/** A rig whose players have saved these profiles. */
export function rigWithProfiles(...players) {
  const text = JSON.stringify({ format: 'react-game-input/profiles', version: 1, players });
  return createRig({ storage: { getItem: () => text, setItem() {} } });
}

export const withSettings = (settings) => ({
  settings: Object.entries(settings).map(([name, value]) => ({ name, value })),
});
