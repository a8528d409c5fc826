export type { TestFinger } from './test-finger.js';
export type { TestGamepad } from './test-gamepad.js';
export { createTestInput, type TestInput } from './test-input.js';
export { minimizeReport, type MinimizedReport } from './minimize-report.js';
export { replayReport, type ReportReplay } from './replay-report.js';
