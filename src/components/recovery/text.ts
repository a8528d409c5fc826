import { createContext } from 'react';
import { RECOVERY } from '../../core/model/texts/recovery.js';
import type { Translate } from '../../core/model/texts/translate.js';
import type { EngineError } from '../../core/support/engine-error.js';
import { useTexts } from '../../react/locale/context.js';

type Words = string | ((error: EngineError) => string);

export interface ScreenText {
  readonly title?: Words | undefined;
  readonly message?: Words | undefined;
  /** The label of the button that resumes. Defaults to `text.resume`. */
  readonly resume?: Words | undefined;
}

export type RecoveryLabel = Exclude<keyof typeof RECOVERY, `${string}.${string}`>;

/** Replacements for the words on the built-in screens. Whatever is left out stays as it is. */
export type RecoveryText = { readonly [Label in RecoveryLabel]?: string | undefined } & {
  /** By error code. `unknown` serves codes with no entry, and `crash-loop` the screen that stays. */
  readonly screens?: Readonly<Record<string, ScreenText>> | undefined;
};

function lostPadText(t: Translate<typeof RECOVERY>, { context }: EngineError): ScreenText {
  const { isMultiplayer, needsPress, swapWith } = context;
  const values = { player: t('pad.player', { number: Number(context.player) + 1 }) };
  const title = needsPress ? 'pad.press' : 'pad.lost';
  const next = swapWith === undefined ? 'pad.next' : 'pad.nextOrSwap';
  return {
    title: t(isMultiplayer ? `${title}By` : title, values),
    message: t(needsPress ? (isMultiplayer ? next : 'pad.choose') : 'pad.reconnect', values),
    resume: t('pad.resume'),
  };
}

/** The locale's words for the buttons, and its screens for the given codes. */
export function useRecoveryTexts(error: EngineError) {
  const t = useTexts('recovery', RECOVERY);
  function screenOf(code: string): ScreenText {
    if (code === 'controller-disconnected') return lostPadText(t, error);
    const name = code.replace(/^web(gl-context|gpu-device)-/, 'graphics-');
    const [title, message, resume] = ['title', 'message', 'resume'].map((part) =>
      t.find(`${name}.${part}`),
    );
    return { title, message, resume };
  }
  const screensOf = (codes: readonly string[]) =>
    Object.fromEntries(codes.map((code) => [code, screenOf(code)]));
  return { t, screensOf };
}

export interface ScreenSettings {
  /** The text of each boundary, the nearest first. */
  readonly texts: readonly RecoveryText[];
  readonly showDetails?: boolean | undefined;
}

export const ScreenSettingsContext = /* @__PURE__ */ createContext<ScreenSettings>({ texts: [] });
