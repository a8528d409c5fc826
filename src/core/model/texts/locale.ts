import type { CALIBRATION } from './calibration.js';
import type { CONTROLS, PROMPT } from './controls.js';
import type { DIAGRAM } from './diagram.js';
import type { HID } from './hid.js';
import type { KEYBOARD } from './keyboard.js';
import type { MENUS } from './menus.js';
import type { RECOVERY } from './recovery.js';
import type { REMAP } from './remap.js';
import type { TOUCH } from './touch.js';

/** Words with `{name}` placeholders, or one such for each plural category of `{count}`. */
export type LocaleText =
  string | ({ readonly other: string } & { readonly [Category in Intl.LDMLPluralRule]?: string });

export type Texts<English> = { readonly [Key in keyof English]?: LocaleText };

/** Each part of a locale, by its English. */
export interface Sections {
  readonly remap: typeof REMAP;
  readonly calibration: typeof CALIBRATION;
  readonly recovery: typeof RECOVERY;
  readonly keyboard: typeof KEYBOARD;
  readonly menus: typeof MENUS;
  readonly controls: typeof CONTROLS;
  readonly hid: typeof HID;
  readonly prompt: typeof PROMPT;
  readonly touch: typeof TOUCH;
  readonly diagram: typeof DIAGRAM;
}

/** The words of the built-in components in one language, as JSON. What it lacks shows in English. */
export type Locale = {
  /** A BCP 47 tag, such as `'pt-BR'`. */
  readonly lang: string;
  /** `'ltr'`, the default, or `'rtl'`. */
  readonly dir?: 'ltr' | 'rtl' | (string & {});
} & { readonly [Name in keyof Sections]?: Texts<Sections[Name]> };
