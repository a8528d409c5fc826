export * from './common.js';
export * from '../exports/recovery-core.js';
export * from '../exports/players-core.js';
export * from '../exports/remap-core.js';
export * from '../exports/devices-core.js';
export * from '../exports/replay-core.js';
