import {
  forwardRef,
  useContext,
  useImperativeHandle,
  useRef,
  type HTMLAttributes,
  type ReactNode,
} from 'react';
import { useLayer, type InputLayerProps } from '../../react/input-layer.js';
import { LayerContext, PlayerContext, usePlayer } from '../../react/internal/context.js';
import {
  useMenuNavigation,
  type UseMenuNavigationOptions,
} from '../../react/menu/use-menu-navigation.js';

/** The props of `<GameMenu>`. */
export interface GameMenuProps
  extends
    UseMenuNavigationOptions,
    Pick<InputLayerProps, 'except' | 'isolate'>,
    Omit<HTMLAttributes<HTMLDivElement>, 'autoFocus'> {
  /** Puts it in a modal layer while it is enabled, so the game hears nothing. Defaults to `false`. */
  readonly modal?: boolean | undefined;
}

const Items = /* @__PURE__ */ forwardRef<HTMLDivElement, GameMenuProps>(function Items(
  { enabled, onBack, onMove, onConfirm, autoFocus, wrap, ignoreMashing, ...rest },
  ref,
) {
  const element = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => element.current!, []);
  useMenuNavigation(element, {
    enabled,
    onBack,
    onMove,
    onConfirm,
    autoFocus,
    wrap,
    ignoreMashing,
  });
  return <div {...rest} ref={element} />;
});

/**
 * A `div` whose controls a pad and the arrow keys can work. It takes the options of
 * `useMenuNavigation` and a `div`'s props, and with `modal` it is a modal layer too.
 */
export const GameMenu = /* @__PURE__ */ forwardRef<HTMLDivElement, GameMenuProps>(function GameMenu(
  { modal = false, isolate, except, player, ...rest },
  ref,
): ReactNode {
  const owner = usePlayer(player);
  const around = useContext(LayerContext);
  const layer = useLayer({
    modal: modal && rest.enabled !== false,
    isolate,
    player: owner,
    except,
  });
  return (
    <LayerContext.Provider value={modal ? layer : around}>
      <PlayerContext.Provider value={owner}>
        <Items {...rest} ref={ref} />
      </PlayerContext.Provider>
    </LayerContext.Provider>
  );
});
