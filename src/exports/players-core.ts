export { getLastDevice, type LastDevice } from '../core/players/last-device.js';
export type { PadFamily } from '../core/players/pad-family.js';
