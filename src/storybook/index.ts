'use client';

export type { StoryPad } from './pads/story-pad.js';
export { getStoryPad, withGameInput } from './with-game-input.js';
