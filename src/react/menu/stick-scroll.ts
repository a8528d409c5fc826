import { ancestorsOf } from '../../core/devices/page/tree.js';
import type { Activation } from '../../core/runtime/actions/activation.js';
import { holds } from './dom.js';
import type { MenuFocus } from './menu-focus.js';
import { scrolls } from './scrolling.js';

export const SCROLL_STICK = 'Pad.RightStick';
const PIXELS_PER_MS = 1.2;
const LONGEST_FRAME_MS = 50;

/** What scrolls around the focus, or else elsewhere in the menu, or else around the menu. */
function scrollerOf({ last, root }: MenuFocus, isUpright: boolean): Element | null | undefined {
  const inside = holds(root, last) ? ancestorsOf(last).filter((at) => holds(root, at)) : [root];
  const places = [...inside, ...root.querySelectorAll('*'), ...ancestorsOf(root)];
  return places.find((at) => scrolls(at, isUpright)) ?? root.ownerDocument.scrollingElement;
}

/** Scrolls a menu by a stick that it only watches. Returns what stops it. */
export function scrollByStick(
  watcher: Activation,
  focus: MenuFocus,
  mayScroll: () => boolean,
  onScroll: () => void,
): () => void {
  const { scheduler, routes } = watcher.host;
  const stick = watcher.actions[0]!;
  let stopFrames: (() => void) | undefined;

  const isBound = () =>
    routes
      .sourcesOf(SCROLL_STICK)
      .some(
        (source) =>
          !source.action.activation.isPassive && !routes.obstacle(source, stick.cause!.signal.unit),
      );

  function start(): () => void {
    let across: Element | null | undefined;
    let upright: Element | null | undefined;
    const step = { left: 0, top: 0, behavior: 'instant' as const };
    const { transaction } = watcher.host;
    let version = -1;
    let before = transaction.clock.now();
    // Browsers drop a fraction of a pixel, which is all that a light push gives in a frame.
    let [x, y] = [0, 0];
    return scheduler.everyFrame(() => {
      if (version !== transaction.version) {
        version = transaction.version;
        const isFree = !isBound() && mayScroll();
        across = isFree ? scrollerOf(focus, false) : undefined;
        upright = isFree ? scrollerOf(focus, true) : undefined;
      }
      if (!upright) return;
      const pixels = Math.min(LONGEST_FRAME_MS, scheduler.now - before) * PIXELS_PER_MS;
      before = scheduler.now;
      x = (x % 1) + stick.change.x * Math.abs(stick.change.x) * pixels;
      y = (y % 1) + stick.change.y * Math.abs(stick.change.y) * pixels;
      step.left = Math.trunc(x);
      step.top = 0;
      across?.scrollBy?.(step);
      step.left = 0;
      step.top = Math.trunc(y);
      upright?.scrollBy?.(step);
      onScroll();
    });
  }

  function stop(): void {
    stopFrames?.();
    stopFrames = undefined;
  }

  const stopWatching = watcher.listeners.add(({ change }) => {
    if (change.x || change.y) stopFrames ??= start();
    else stop();
  });
  return () => (stopWatching(), stop());
}
