import type { ReactNode } from 'react';
import { KEYBOARD } from '../../core/model/texts/keyboard.js';
import { FUNCTION, TEXT, checkOptions, type Rule } from '../../core/support/check-options.js';
import { DEV } from '../../core/support/dev.js';
import { isObject } from '../../core/support/predicates.js';
import { useTexts } from '../../react/locale/context.js';
import { TopLayer } from '../../react/typing/top-layer.js';
import { useTypedField } from '../../react/typing/use-typed-field.js';
import { withGiven } from '../given-strings.js';
import { KeyboardPanel } from './keyboard-panel.js';
import type { OnScreenKeyboardStrings } from './strings.js';

export interface OnScreenKeyboardProps {
  /**
   * Called when a pad has chosen a field, which has the focus by then. `preventDefault` keeps this
   * keyboard shut, so that the game can show a platform's own.
   */
  readonly onOpen?:
    | ((event: { readonly field: HTMLElement; readonly preventDefault: () => void }) => unknown)
    | undefined;
  /** Replaces any of its words. */
  readonly strings?: OnScreenKeyboardStrings | undefined;
  /** Added to the panel's own, `rgi-osk`. */
  readonly className?: string | undefined;
}

/**
 * Lets a pad type into any text field of the page. Mount it once. It renders nothing until a pad
 * confirms or clicks a field, which keeps the page's focus throughout.
 */
export function OnScreenKeyboard(props: OnScreenKeyboardProps): ReactNode {
  if (DEV) {
    const strings: Rule = [isObject, 'an object of words'];
    checkOptions('<OnScreenKeyboard>', props, { onOpen: FUNCTION, strings, className: TEXT });
  }
  const { onOpen, strings = {}, className } = props;
  const [field, close] = useTypedField((chosen) => {
    let isWanted = true;
    onOpen?.({ field: chosen, preventDefault: () => void (isWanted = false) });
    return isWanted;
  });
  const t = useTexts('keyboard', KEYBOARD);
  if (!field) return null;
  const words = withGiven(KEYBOARD, t, {}, strings);
  return (
    <TopLayer>
      <KeyboardPanel field={field} words={words} className={className} onClose={close} />
    </TopLayer>
  );
}
