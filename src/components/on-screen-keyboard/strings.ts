import type { KEYBOARD } from '../../core/model/texts/keyboard.js';

export type KeyboardWords = Readonly<typeof KEYBOARD>;
/** Any of the words of `<OnScreenKeyboard>`. */
export type OnScreenKeyboardStrings = Partial<KeyboardWords>;
