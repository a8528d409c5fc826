export type { TestGamepad } from './test-gamepad.js';
export { createTestInput, type TestInput } from './test-input.js';
