import { useMemo } from 'react';
import { toCanvasPixels, toElementPixels } from '../core/devices/page/pointer-position.js';
import type { Engine } from '../core/manager/engine.js';
import { isHeld } from '../core/runtime/routing/is-held.js';
import { share } from '../core/support/snapshots.js';
import { usePlayer } from './internal/context.js';
import { useRunningEngine } from './internal/effects.js';
import { createStore, useStore } from './internal/store.js';
import { hasKeyboard } from './use-keyboard.js';

type Position = { readonly x: number; readonly y: number };
type ElementRef = { readonly current: HTMLElement | null };

/** The mouse or pen at one moment. It is immutable. */
export interface PointerState {
  /** From the corner of the viewport. */
  readonly client: Position;
  /** In the element's own CSS pixels, whatever its scale on screen. */
  readonly element: Position;
  /** In a canvas's drawing buffer. For another element, the same as `element`. */
  readonly canvas: Position;
  /** Whether it is over the element. */
  readonly inside: boolean;
  /** Whether each button is held. */
  readonly buttons: Readonly<Record<'left' | 'middle' | 'right' | 'back' | 'forward', boolean>>;
}

const ORIGIN = /* @__PURE__ */ Object.freeze({ x: 0, y: 0 });
const AT_REST: PointerState = /* @__PURE__ */ Object.freeze({
  client: ORIGIN,
  element: ORIGIN,
  canvas: ORIGIN,
  inside: false,
  buttons: /* @__PURE__ */ Object.freeze({
    left: false,
    middle: false,
    right: false,
    back: false,
    forward: false,
  }),
});

function createPointerStore(
  engine: Engine,
  ref: ElementRef | undefined,
  player: number | undefined,
) {
  const { page, routes, router } = engine;
  const { mouse, mousePosition } = engine.units;
  const { pointer } = page;
  return createStore(engine, {
    initial: AT_REST,
    take(previous) {
      if (!hasKeyboard(engine, player)) return AT_REST;
      const target = mousePosition.isLive ? (ref?.current ?? page.element) : undefined;
      const box = target?.getBoundingClientRect();
      const element = { ...pointer };
      if (target && page.target) page.target.toOwnPixels(target, element);
      else if (target) toElementPixels(target, element);
      const canvas = { ...element };
      if (target) toCanvasPixels(target, canvas);
      return share(previous, {
        client: share(previous.client, { ...pointer }),
        element: share(previous.element, element),
        canvas: share(previous.canvas, canvas),
        inside: box
          ? pointer.x >= box.left &&
            pointer.x < box.right &&
            pointer.y >= box.top &&
            pointer.y < box.bottom
          : mousePosition.isLive,
        buttons: share(previous.buttons, {
          left: isHeld(routes, mouse, 'Mouse.Left'),
          middle: isHeld(routes, mouse, 'Mouse.Middle'),
          right: isHeld(routes, mouse, 'Mouse.Right'),
          back: isHeld(routes, mouse, 'Mouse.Back'),
          forward: isHeld(routes, mouse, 'Mouse.Forward'),
        }),
      });
    },
    watch: (throttle) =>
      router.observers.add(({ signal }) => {
        if (signal === mousePosition) throttle.soon();
        else if (signal.unit === mouse && signal.isLevel) throttle.now();
      }),
  });
}

/**
 * The mouse as it is, whatever the layers and masks, with positions relative to `ref` or else the
 * manager's target. It renders when the result changes, at most once a frame for movement.
 *
 * @param ref - The element that positions are measured in. Defaults to the manager's target.
 * @param select - Picks what the component shows, so that it renders only when that changes.
 * @returns What `select` gives, or without one all that it would be given.
 */
export function usePointer<Selected = PointerState>(
  ref?: ElementRef,
  select?: (pointer: PointerState) => Selected,
): Selected;
/** Selects from the mouse, with positions relative to the manager's target. */
export function usePointer<Selected>(select: (pointer: PointerState) => Selected): Selected;
export function usePointer<Selected>(
  first?: ElementRef | ((pointer: PointerState) => Selected),
  second?: (pointer: PointerState) => Selected,
): Selected {
  const [ref, select] = typeof first === 'function' ? [undefined, first] : [first, second];
  const engine = useRunningEngine();
  const player = usePlayer();
  return useStore(
    useMemo(() => createPointerStore(engine, ref, player), [engine, ref, player]),
    select,
  );
}
