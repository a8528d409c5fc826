export * from './canvas.js';
export * from './layout.js';
export * from './useCommitCount.js';
export * from './widgets.js';
