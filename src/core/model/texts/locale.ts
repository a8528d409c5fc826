import type { CALIBRATION } from './calibration.js';
import type { CONTROLS, PROMPT } from './controls.js';
import type { DIAGRAM } from './diagram.js';
import type { HID } from './hid.js';
import type { KEYBOARD } from './keyboard.js';
import type { MENUS } from './menus.js';
import type { RECOVERY } from './recovery.js';
import type { REMAP } from './remap.js';
import type { SHELL } from './shell.js';
import type { TOUCH } from './touch.js';

/** Words with `{name}` placeholders, or one such for each plural category of `{count}`. */
export type LocaleText =
  string | ({ readonly other: string } & { readonly [Category in Intl.LDMLPluralRule]?: string });

/** What fills a text's placeholders. `count` also chooses the plural form. */
// oxlint-disable-next-line typescript/no-explicit-any -- each text has its own, and an error's context can hold anything
export type TextValues = Readonly<Record<string, any>>;

/** A function's result may have placeholders too. `undefined` leaves the text as it was. */
export type GivenText = LocaleText | ((values: TextValues) => string | undefined);

/** Each part of a locale, by its English. */
export interface Sections {
  readonly remap: typeof REMAP;
  readonly calibration: typeof CALIBRATION;
  readonly shell: typeof SHELL;
  readonly recovery: typeof RECOVERY;
  readonly keyboard: typeof KEYBOARD;
  readonly menus: typeof MENUS;
  readonly controls: typeof CONTROLS;
  readonly hid: typeof HID;
  readonly prompt: typeof PROMPT;
  readonly touch: typeof TOUCH;
  readonly diagram: typeof DIAGRAM;
}

/** The keys that have no English, since they name something of the game's or replace a format. */
interface OpenKeys {
  readonly remap: `${'device' | 'capture' | 'unit'}.${string}` | 'amount';
  readonly calibration: `${'wheel' | 'gamepad' | 'target'}.${string}` | 'device';
  readonly recovery: `${string}.${'title' | 'message' | 'resume'}`;
}

/** Texts by section and key, as in the English locale. Any may be left out. */
type Tables<Text> = {
  readonly [Name in keyof Sections]?: {
    readonly [Key in keyof Sections[Name] | OpenKeys[Name & keyof OpenKeys]]?: Text | undefined;
  };
};

/** Replacements for some of a locale's texts, under the same sections and keys. */
export type LocaleTexts = Tables<GivenText>;

/** The words of the built-in components in one language, as JSON. What it lacks shows in English. */
export type Locale = {
  /** A BCP 47 tag, such as `'pt-BR'`. */
  readonly lang: string;
  /** `'ltr'`, the default, or `'rtl'`. */
  readonly dir?: 'ltr' | 'rtl' | (string & {});
} & Tables<LocaleText>;
