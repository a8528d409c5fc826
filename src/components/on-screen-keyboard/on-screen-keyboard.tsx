import type { ReactNode } from 'react';
import { FUNCTION, TEXT, checkOptions } from '../../core/support/check-options.js';
import { DEV } from '../../core/support/dev.js';
import { TopLayer } from '../../react/typing/top-layer.js';
import { useTypedFields } from '../../react/typing/use-typed-fields.js';
import { KeyboardPanel } from './keyboard-panel.js';

/** The props of `<OnScreenKeyboard>`. */
export interface OnScreenKeyboardProps {
  /**
   * Called when a pad has chosen a field, which has the focus by then. `preventDefault` keeps this
   * keyboard shut, so that the game can show a platform's own.
   */
  readonly onOpen?:
    | ((event: { readonly field: HTMLElement; readonly preventDefault: () => void }) => unknown)
    | undefined;
  /** Added to the panel's own, `rgi-osk`. */
  readonly className?: string | undefined;
}

/**
 * Lets a pad type into any text field of the page. Mount it once. It renders nothing until a pad
 * confirms or clicks a field, and then a keyboard for each player who has a menu of their own.
 */
export function OnScreenKeyboard(props: OnScreenKeyboardProps): ReactNode {
  if (DEV) checkOptions('<OnScreenKeyboard>', props, { onOpen: FUNCTION, className: TEXT });
  const { onOpen, className } = props;
  const [typed, setField] = useTypedFields((chosen) => {
    let isWanted = true;
    onOpen?.({ field: chosen, preventDefault: () => void (isWanted = false) });
    return isWanted;
  });
  return typed.map(({ player, field }) => (
    <TopLayer key={player ?? 'everyone'} player={player}>
      <KeyboardPanel field={field} player={player} className={className} setField={setField} />
    </TopLayer>
  ));
}
