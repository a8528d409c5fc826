import type { ReactNode } from 'react';
import { useNavigationFirst } from '../../react/shell/use-navigation-first.js';
import { PadNavigation } from '../menu/pad-navigation.js';
import { OnScreenKeyboard } from '../on-screen-keyboard/on-screen-keyboard.js';
import type { GameShellProps } from './types.js';

/** Lets a pad work the game's own pages and fields. */
export function ByPad(props: { options: GameShellProps; isInPlay: boolean }): ReactNode {
  const { maps, cursor, onScreenKeyboard } = props.options;
  useNavigationFirst(maps, props.isInPlay);
  return (
    <>
      <PadNavigation cursor={cursor} />
      {onScreenKeyboard !== false && <OnScreenKeyboard {...onScreenKeyboard} />}
    </>
  );
}
