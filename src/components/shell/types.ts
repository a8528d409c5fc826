import type { ReactNode } from 'react';
import type { ActionMap } from '../../core/model/maps/types.js';
import type { Locale } from '../../core/model/texts/locale.js';
import type { InputProviderProps } from '../../react/input-provider.js';
import type { InputLocaleProps } from '../../react/locale/input-locale.js';
import type { PauseCallbacks } from '../../react/shell/shell-state.js';
import type { PadNavigationProps } from '../menu/pad-navigation.js';
import type { OnScreenKeyboardProps } from '../on-screen-keyboard/on-screen-keyboard.js';
import type { EngineErrorBoundaryProps } from '../recovery/engine-error-boundary.js';
import type { RemapPanelProps } from '../remap/remap-panel.js';

/** The props of `<GameShell>`. */
export interface GameShellProps
  extends
    InputProviderProps,
    PauseCallbacks,
    Pick<InputLocaleProps, 'labels' | 'texts'>,
    Pick<RemapPanelProps, 'settings' | 'presets' | 'together'>,
    Pick<PadNavigationProps, 'cursor'> {
  /** The game's name, under which players' choices are saved unless `storageKey` is given. */
  readonly name: string;
  /** The maps that the game is played with. The controls screen, touch controls and hints show them. */
  readonly maps: readonly ActionMap[];
  /** Whether the game is in play, and so can pause. Defaults to whether one of `maps` is active. */
  readonly playing?: boolean | undefined;
  /** The name of a button in `maps` that pauses and resumes. Defaults to Escape and `Pad.Start`. */
  readonly pauseAction?: string | undefined;
  /** Leave the game here. The pause menu and recovery screens offer Quit only if this is given. */
  readonly onQuit?: (() => void) | undefined;
  /** Your own buttons and other controls, for the pause menu. */
  readonly menu?: ReactNode;
  /** On-screen controls of your own, or `false` for none. Defaults to `<TouchControls maps>`. */
  readonly touchControls?: ReactNode;
  /** Shows a bar with the prompt and label of each active action. Defaults to `false`. */
  readonly hints?: boolean | undefined;
  /** Locks a phone's screen this way where the browser allows, and otherwise asks the player to turn it. */
  readonly orientation?: 'portrait' | 'landscape' | undefined;
  /** A locale, or the tag of a built-in one. Defaults to that of an `<InputLocale>` around it, or else to `<html lang>`. */
  readonly locale?: Locale | string | undefined;
  /** The props of the shell's `<OnScreenKeyboard>`, or `false` for none. */
  readonly onScreenKeyboard?: OnScreenKeyboardProps | false | undefined;
  /** The props of the shell's `<EngineErrorBoundary>`. */
  readonly boundaryProps?: Omit<EngineErrorBoundaryProps, 'children'> | undefined;
}
