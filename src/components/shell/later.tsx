import type { Locale } from '../../core/model/texts/locale.js';
import { ar } from '../../locales/ar.js';
import { de } from '../../locales/de.js';
import { es } from '../../locales/es.js';
import { fr } from '../../locales/fr.js';
import { ja } from '../../locales/ja.js';
import { ko } from '../../locales/ko.js';
import { ptBR } from '../../locales/pt-BR.js';
import { ru } from '../../locales/ru.js';
import { zhHans } from '../../locales/zh-Hans.js';
import type { Later } from '../../react/internal/use-later.js';
import { ControlsScreen } from './later-controls.js';
import { ActionHints } from './later-hints.js';
import { ByPad } from './later-pad.js';
import { TouchControls } from './later-touch.js';

/** What the shell does not need at first. */
export interface LaterParts {
  readonly controls: Later<{ readonly ControlsScreen: typeof ControlsScreen }>;
  readonly touch: Later<{ readonly TouchControls: typeof TouchControls }>;
  readonly hints: Later<{ readonly ActionHints: typeof ActionHints }>;
  readonly pad: Later<{ readonly ByPad: typeof ByPad }>;
  /** The built-in locales by language. */
  readonly locales: Readonly<Record<string, Later<Locale>>>;
}

/** `#later-shell` is this file, or in a production build `later-split.ts`, which fetches each part. */
export const later: LaterParts = {
  controls: { ControlsScreen },
  touch: { TouchControls },
  hints: { ActionHints },
  pad: { ByPad },
  locales: { ar, de, es, fr, ja, ko, pt: ptBR, ru, zh: zhHans },
};
