import type { Action } from '../../model/maps/types.js';
import type { PROMPT } from '../../model/texts/controls.js';
import type { Translate } from '../../model/texts/translate.js';
import type { DrawnControl } from '../screen-controls/drawn.js';

const ARROWS = { up: '↑', right: '→', down: '↓', left: '←' };

/** The prompt of an action with no gesture on a touch screen: its on-screen control, if it has one. */
export function screenPromptOf(
  { kind, options }: Action,
  label: string,
  drawn: DrawnControl | undefined,
  t: Translate<typeof PROMPT>,
) {
  if (!drawn && options.touch === false) return undefined;
  // In a menu the controls are not mounted, so the kind of action has to tell.
  const { variant = kind === 'button' ? 'button' : 'stick', face, arm } = drawn ?? {};
  const control = arm ? `${t(variant)} ${ARROWS[arm]}` : t(variant);
  const name = typeof face === 'string' ? face : label;
  return {
    text: variant === 'button' ? t('quotedButton', { name }) : control,
    onScreen: {
      variant,
      face,
      arm,
      name: typeof face === 'string' ? t('namedButton', { name }) : control,
    },
  };
}
