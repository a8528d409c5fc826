import { useEffect, useRef } from 'react';
import type { Barrier } from '../../core/runtime/routing/routes.js';
import { useEngine } from '../internal/context.js';
import { useCommitEffect, useEngineEffect, useLatest } from '../internal/effects.js';
import { PageMenu, type PageMenuSettings, type PopupLayer } from './page-menu.js';
import { isSwitch } from './scanning.js';
import { useMenuMaps } from './use-menu-maps.js';

/** Below any priority that a game would give a map. */
export const PAGE_PRIORITY = -1e9;

/** A pad does not trigger `:focus-visible`, and a game made for a mouse may have no ring at all. */
const RING =
  '[data-menu-focus]:focus:not([class*=rgi-]):not([data-rgi-modal] *):not(.rgi-surface *){outline:3px solid #ffd75e;outline-offset:1px;box-shadow:0 0 0 6px #14182e}';

/** An adopted sheet needs no import, and a content security policy allows it. */
function showRing(document: Document): (() => void) | undefined {
  if (!document.adoptedStyleSheets) return undefined;
  const sheet = new document.defaultView!.CSSStyleSheet();
  sheet.replaceSync(RING);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}

interface Options extends PageMenuSettings {
  readonly enabled?: boolean | undefined;
  readonly focusRing?: boolean | undefined;
}

/** Makes the game's whole page a menu for pads. Call it inside `layer`. */
export function usePageMenu(layer: PopupLayer, options: Options): void {
  const { enabled = true, focusRing = true } = options;
  const engine = useEngine();
  const latest = useLatest(options);
  const menu = useRef<PageMenu>(undefined);
  const hasBack = !!options.onBack;
  const placement = { enabled, player: undefined, priority: PAGE_PRIORITY };
  const { main, field, stick } = useMenuMaps(menu, placement, hasBack);

  useCommitEffect(() => menu.current?.rebind(), [hasBack]);

  useEngineEffect(engine, () => {
    const keepKeysOut: Barrier = {
      blocks: ({ action: { activation }, binding }, device) =>
        device === 'keyboard' &&
        (activation === main || activation === field) &&
        !isSwitch(activation, binding.variant.definition),
    };
    engine.routes.barriers.add(keepKeysOut);
    return () => engine.routes.barriers.delete(keepKeysOut);
  }, [engine, main, field]);

  useEffect(() => {
    if (!enabled) return undefined;
    const uses = { main, field, stick };
    let close: (() => void) | undefined;
    // A game's element may come later than this component, or change.
    const follow = () => {
      const { element, view = window } = engine.page;
      if (menu.current?.focus.element === (element ?? view.document.body)) return;
      close?.();
      menu.current = new PageMenu(engine, layer, uses, () => latest.current);
      close = menu.current.open(engine.page);
    };
    const unwatch = engine.page.focusChanges.add(() => engine.page.view && follow());
    follow();
    return () => {
      unwatch();
      close!();
      menu.current = undefined;
    };
  }, [engine, layer, main, field, stick, enabled, latest]);

  useEffect(
    () => (enabled && focusRing ? showRing((engine.page.view ?? window).document) : undefined),
    [engine, enabled, focusRing],
  );
}
