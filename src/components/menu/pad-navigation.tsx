import { useContext, useState, type ReactNode } from 'react';
import { FLAG, FUNCTION, checkOptions } from '../../core/support/check-options.js';
import { DEV } from '../../core/support/dev.js';
import { usePadNavigation } from '../../react/cursor/use-pad-navigation.js';
import type { InputLayerProps } from '../../react/input-layer.js';
import { LayerContext } from '../../react/internal/context.js';
import { PopupLayer } from '../../react/menu/page-menu.js';
import type { UseMenuNavigationOptions } from '../../react/menu/use-menu-navigation.js';
import { CursorArrow, type VirtualCursorProps } from '../cursor/virtual-cursor.js';

/** The props of `<PadNavigation>`. */
export interface PadNavigationProps
  extends
    Pick<UseMenuNavigationOptions, 'enabled' | 'onBack' | 'onMove' | 'onConfirm' | 'wrap'>,
    Pick<InputLayerProps, 'except'> {
  /**
   * The stick drives a cursor, and the d-pad jumps it from target to target. An object holds the
   * props of `<VirtualCursor>`. Defaults to `false`.
   */
  readonly cursor?: boolean | Omit<VirtualCursorProps, 'enabled'> | undefined;
  /** Draws a ring around the control that a pad has focused. Defaults to `true`. */
  readonly focusRing?: boolean | undefined;
}

function Navigation({ layer, cursor, ...options }: PadNavigationProps & { layer: PopupLayer }) {
  const guide = usePadNavigation(layer, options);
  if (!cursor) return null;
  return (
    <CursorArrow {...(cursor === true ? {} : cursor)} enabled={options.enabled} guide={guide} />
  );
}

/**
 * Makes the whole page a menu for a pad: the d-pad and stick move the focus, confirm clicks, and
 * back closes the top popup. It stands below the game's own maps, except while a popup is open.
 */
export function PadNavigation(props: PadNavigationProps): ReactNode {
  if (DEV) {
    const { cursor: _, except: __, ...rest } = props;
    const handlers = { onBack: FUNCTION, onMove: FUNCTION, onConfirm: FUNCTION };
    checkOptions('<PadNavigation>', rest, {
      enabled: FLAG,
      wrap: FLAG,
      focusRing: FLAG,
      ...handlers,
    });
  }
  const parent = useContext(LayerContext);
  const [layer] = useState(() => new PopupLayer(parent));
  return (
    <LayerContext.Provider value={layer}>
      <Navigation {...props} layer={layer} />
    </LayerContext.Provider>
  );
}
