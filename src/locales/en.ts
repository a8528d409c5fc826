/*
 * To add a text, put its English in its section in src/core/model/texts. A new component gets a new
 * flat table there, with a line in `Sections` (locale.ts) and one below. In the component:
 *
 *   const t = useTexts('recovery', RECOVERY);   // in the panel: `usePanel().t`
 *   t('pad.next', { player });                  // 'It goes to {player}.'
 *   t('secondsLeft', { count });                // { one: '{count} second', other: '{count} seconds' }
 *
 * Write whole sentences, since word order differs. Numbers and lists are formatted for you. Spread
 * `useLanguage()` on the root, and pass a game's own label through `useLocalization().label`, with
 * a key such as `${map.id}.${action}`. Then add the text to the other files in this folder.
 */
import { CALIBRATION } from '../core/model/texts/calibration.js';
import { CONTROLS, PROMPT } from '../core/model/texts/controls.js';
import { DIAGRAM } from '../core/model/texts/diagram.js';
import { HID } from '../core/model/texts/hid.js';
import { KEYBOARD } from '../core/model/texts/keyboard.js';
import type { Locale } from '../core/model/texts/locale.js';
import { MENUS } from '../core/model/texts/menus.js';
import { RECOVERY } from '../core/model/texts/recovery.js';
import { REMAP } from '../core/model/texts/remap.js';
import { SHELL } from '../core/model/texts/shell.js';
import { TOUCH } from '../core/model/texts/touch.js';

/** English, which shows without being imported. It is the model for a locale of your own. */
export const en: Locale = {
  lang: 'en',
  dir: 'ltr',
  remap: REMAP,
  calibration: CALIBRATION,
  shell: SHELL,
  recovery: RECOVERY,
  keyboard: KEYBOARD,
  menus: MENUS,
  controls: CONTROLS,
  hid: HID,
  prompt: PROMPT,
  touch: TOUCH,
  diagram: DIAGRAM,
};
