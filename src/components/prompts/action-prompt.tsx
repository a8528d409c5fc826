import { forwardRef, type ComponentProps, type ForwardedRef, type ReactNode } from 'react';
import type { ActionMap, ActionName, Actions } from '../../core/model/maps/types.js';
import { usePrompt, type ActionPromptOptions } from '../../react/use-action-prompt.js';
import { withClass } from '../attributes.js';
import { BindingGlyphs, KeyCap } from './binding-glyphs.js';

export interface ActionPromptProps<MapActions extends Actions = Actions>
  extends ActionPromptOptions, Omit<ComponentProps<'span'>, 'children'> {
  readonly map: ActionMap<MapActions>;
  readonly action: ActionName<MapActions>;
  /** The text for an action with no binding. Defaults to `'Unbound'`. */
  readonly unbound?: string;
}

function Prompt(
  {
    map,
    action,
    player,
    device,
    controlName,
    unbound = 'Unbound',
    className,
    ...props
  }: Omit<ActionPromptProps, 'ref'>,
  ref: ForwardedRef<HTMLSpanElement>,
): ReactNode {
  const prompt = usePrompt(map, action, { player, device, controlName });
  const text = prompt.text || unbound;
  return (
    <span
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- several glyphs make one picture
      role="img"
      aria-label={text}
      data-device={prompt.device}
      data-family={prompt.style.family}
      data-unbound={prompt.text ? undefined : ''}
      {...props}
      ref={ref}
      className={withClass('rgi-prompt', className)}
    >
      {prompt.binding ? (
        <BindingGlyphs binding={prompt.binding} style={prompt.style} />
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
