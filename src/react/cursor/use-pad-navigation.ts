import { useRef } from 'react';
import type { PageMenuSettings, PopupLayer } from '../menu/page-menu.js';
import { PAGE_PRIORITY, usePageMenu } from '../menu/use-page-menu.js';
import { jump, landOn } from './jump.js';
import type { CursorGuide } from './use-cursor.js';

/** Makes the page a menu. Returns what a cursor needs in order to follow that menu's moves. */
export function usePadNavigation(layer: PopupLayer, options: PageMenuSettings): CursorGuide {
  const handle: CursorGuide['handle'] = useRef(null);
  usePageMenu(layer, {
    ...options,
    jump(event, menu) {
      const cursor = handle.current?.current;
      const target = cursor ? jump(cursor, event, menu) : false;
      if (target) options.onMove?.(event, target);
      return target !== false;
    },
    onMove(event, control) {
      const cursor = handle.current?.current;
      if (cursor) landOn(cursor, control);
      // The arrow shows the place, and a ring would stay behind when it moves on.
      if (cursor?.wake()) control.removeAttribute('data-menu-focus');
      return options.onMove?.(event, control);
    },
  });
  return { handle, priority: PAGE_PRIORITY + 1, onConfirm: options.onConfirm };
}
