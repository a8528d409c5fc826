import { forwardRef, type ComponentProps, type ForwardedRef, type ReactNode } from 'react';
import type { ActionMap, ActionName, Actions, AnyOptions } from '../../core/model/maps/types.js';
import { applyProfile } from '../../core/model/profile/apply.js';
import { PROMPT } from '../../core/model/texts/controls.js';
import { useEngine } from '../../react/internal/context.js';
import { useLanguage, useTexts } from '../../react/locale/context.js';
import { useScreenPrompt, type ActionPromptOptions } from '../../react/use-action-prompt.js';
import { withClass } from '../attributes.js';
import { BindingGlyphs, KeyCap } from './binding-glyphs.js';
import { ScreenGlyph } from './touch-glyph.js';

/** The props of `<ActionPrompt>`. */
export interface ActionPromptProps<MapActions extends Actions = Actions>
  extends ActionPromptOptions, Omit<ComponentProps<'span'>, 'children'> {
  /** The map that has the action. It need not be active. */
  readonly map: ActionMap<MapActions>;
  /** The action whose binding to show. */
  readonly action: ActionName<MapActions>;
  /** The text for an action with no binding. Defaults to the locale's `'Unbound'`. */
  readonly unbound?: string;
}

function Prompt(
  {
    map,
    action,
    player,
    device,
    family,
    unbound,
    className,
    ...props
  }: Omit<ActionPromptProps, 'ref'>,
  ref: ForwardedRef<HTMLSpanElement>,
): ReactNode {
  const prompt = useScreenPrompt(map, action, { player, device, family });
  const t = useTexts('prompt', PROMPT);
  const { lang } = useLanguage();
  const text = prompt.onScreen?.name ?? (prompt.text || (unbound ?? t('unbound')));
  const address = {
    map,
    action,
    player: prompt.style.lastPlayer,
    lookup: useEngine().units.lookup,
  };
  // The player's assists may have turned a hold into a plain press.
  const { options } = applyProfile(prompt.style.lastProfile, address, map.actions[action]!);
  const { hold, tapCount: count = 1 } = prompt.text ? options : ({} as AnyOptions);
  const values = { binding: text, count };
  const name = hold ? t('hold', values) : count > 1 ? t('taps', values) : text;
  return (
    <span
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- several glyphs make one picture
      role="img"
      aria-label={name}
      lang={lang}
      data-device={prompt.device}
      data-family={prompt.style.family}
      data-unbound={prompt.text ? undefined : ''}
      {...props}
      ref={ref}
      className={withClass('rgi-prompt', className)}
    >
      {prompt.binding ? (
        <BindingGlyphs binding={prompt.binding} style={prompt.style} />
      ) : prompt.onScreen ? (
        <ScreenGlyph {...prompt.onScreen} />
      ) : (
        <KeyCap>{text}</KeyCap>
      )}
    </span>
  );
}

/**
 * Shows an action's current binding as keycaps or glyphs. It follows rebinding, the device used
 * last, the pad's family and the keyboard layout.
 */
export const ActionPrompt = /* @__PURE__ */ forwardRef(Prompt) as <MapActions extends Actions>(
  props: ActionPromptProps<MapActions>,
) => ReactNode;
