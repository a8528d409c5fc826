export * from './canvas.js';
export * from './DemoPadButton.js';
export * from './layout.js';
export * from './useCommitCount.js';
export * from './widgets.js';
