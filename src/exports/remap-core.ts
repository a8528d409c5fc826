export type { ProfileStorage } from '../core/profile/store.js';
export { definePreset, type Preset } from '../core/remap/presets.js';
export { createRemapper, type Remapper } from '../core/remap/remapper.js';
