import {
  initialLook,
  promptOf,
  takeLook,
  watchLook,
  type ActionPromptOptions,
} from '../../features/prompts/look.js';
import { screenPromptOf } from '../../features/prompts/screen-prompt.js';
import { drawnControlsOf } from '../../features/screen-controls/drawn.js';
import { cap, piecesOf, toSvg } from '../../model/glyphs/svg.js';
import { screenGlyph } from '../../model/glyphs/touch.js';
import { toWords } from '../../model/labels/labels.js';
import { localNamesOf } from '../../model/labels/local-names.js';
import { checkActionName } from '../../model/maps/options.js';
import type { ActionMap, ActionName, Actions } from '../../model/maps/types.js';
import { PROMPT } from '../../model/texts/controls.js';
import type { Locale } from '../../model/texts/locale.js';
import { createTranslate } from '../../model/texts/translate.js';
import { PLAYER, POSITIVE, TEXT, checkOptions } from '../../support/check-options.js';
import { allOf, once } from '../../support/cleanups.js';
import { DEV } from '../../support/dev.js';
import { isObject } from '../../support/predicates.js';
import type { InputManager } from '../manager-types.js';
import { engineOf } from '../manager.js';
import { startIfShared } from '../shared-engine.js';

/** An action's current binding, for a canvas. */
export interface Prompt {
  /** What `useActionPrompt` gives: words such as `'Space'`, or `''` if it is unbound. */
  readonly text: string;
  /** Its keycaps or glyphs, as an SVG document with a size and colours of its own. */
  readonly svg: string;
}

export interface SubscribeToPromptOptions extends ActionPromptOptions {
  /** The picture's height in pixels. Defaults to 64. */
  readonly height?: number | undefined;
  /** The language of its words. Defaults to English. */
  readonly locale?: Locale | undefined;
}

/**
 * `<ActionPrompt>` for a canvas. It calls back at once, and whenever rebinding, another device or the
 * keyboard layout changes the prompt, until the returned function is called.
 */
export function subscribeToPrompt<MapActions extends Actions>(
  manager: InputManager,
  map: ActionMap<MapActions>,
  action: ActionName<MapActions>,
  listener: (prompt: Prompt) => unknown,
  options: SubscribeToPromptOptions = {},
): () => void {
  const engine = engineOf(manager);
  if (DEV) {
    checkActionName(map, action);
    checkOptions('subscribeToPrompt', options, {
      player: PLAYER,
      device: TEXT,
      family: TEXT,
      height: POSITIVE,
      locale: [isObject, 'a locale, such as one from react-game-input/locales'],
    });
  }
  const { player, height = 64, locale } = options;
  const definition = map.actions[action]!;
  const label = definition.options.label ?? toWords(action);
  const t = createTranslate(PROMPT, [locale?.prompt], locale);
  const localName = locale && localNamesOf(createTranslate({}, [locale.controls], locale));
  const drawn = drawnControlsOf(engine);
  let look = initialLook();
  let told: Prompt | undefined;
  let isStopped = false;

  function describe() {
    look = takeLook(engine, player, look);
    const { binding, device, style, text } = promptOf(
      engine,
      { ...look, localName },
      map,
      action,
      options,
    );
    if (binding) return { text, pieces: piecesOf(binding, style) };
    const screen =
      device === 'touch' &&
      screenPromptOf(definition, label, drawn.find(map.id, action, player), t);
    if (!screen) return { text, pieces: [cap(t('unbound'))] };
    const { variant, face, arm } = screen.onScreen;
    const name = typeof face === 'string' ? face : label;
    return {
      ...screen,
      pieces: [variant === 'button' ? cap(name, 11.5) : screenGlyph(variant, arm)],
    };
  }

  function tell(): unknown {
    if (isStopped) return undefined;
    const { text, pieces } = describe();
    const svg = toSvg(pieces, height);
    return (text !== told?.text || svg !== told.svg) && listener((told = { text, svg }));
  }

  const refresh = () => engine.transaction.defer(tell);
  const stop = allOf(startIfShared(engine), watchLook(engine, refresh), drawn.changes.add(refresh));
  refresh();
  return once(() => {
    isStopped = true;
    stop();
  });
}
