import type { KEYBOARD } from '../../core/model/texts/keyboard.js';

export type KeyboardWords = Readonly<typeof KEYBOARD>;
export type OnScreenKeyboardStrings = Partial<KeyboardWords>;
