export { ActionPrompt } from '../components/prompts/action-prompt.js';
export { RemapPanel } from '../components/remap/remap-panel.js';
export type { RemapStrings } from '../components/remap/strings.js';
export type { ProfileStorage } from '../core/profile/store.js';
export { definePreset, type Preset } from '../core/remap/presets.js';
export { useActionPrompt } from '../react/use-action-prompt.js';
export { useRemap, type Remap } from '../react/use-remap.js';
