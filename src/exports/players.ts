export type { LastDevice } from '../core/players/last-device.js';
export type { PadFamily } from '../core/players/pad-family.js';
export { PlayerScope } from '../react/player-scope.js';
export { useLastDevice } from '../react/use-last-device.js';
