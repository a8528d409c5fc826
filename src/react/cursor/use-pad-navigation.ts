import { useRef } from 'react';
import type { Cursor } from '../../core/features/cursor/cursor.js';
import type { PageMenuSettings, PopupLayer } from '../menu/page-menu.js';
import { PAGE_PRIORITY, usePageMenu } from '../menu/use-page-menu.js';
import { jump, landOn } from './jump.js';
import type { CursorGuide } from './use-cursor.js';

/** Makes the page a menu. Returns what a cursor needs in order to follow that menu's moves. */
export function usePadNavigation(layer: PopupLayer, options: PageMenuSettings): CursorGuide {
  const cursor = useRef<Cursor>(undefined);
  usePageMenu(layer, {
    ...options,
    jump(event, menu) {
      const target = cursor.current ? jump(cursor.current, event, menu) : false;
      if (target) options.onMove?.(event, target);
      return target !== false;
    },
    onMove(event, control) {
      if (cursor.current) landOn(cursor.current, control);
      // The arrow shows the place, and a ring would stay behind when it moves on.
      if (cursor.current?.wake()) control.removeAttribute('data-menu-focus');
      return options.onMove?.(event, control);
    },
  });
  return { cursor, priority: PAGE_PRIORITY + 1, onConfirm: options.onConfirm };
}
