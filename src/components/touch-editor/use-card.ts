import { useRef, useState } from 'react';
import { CAPTURE, Cleanups } from '../../core/support/cleanups.js';
import type { Point } from '../../core/support/point.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import type { EditableControl } from '../touch/editing.js';
import type { Room } from '../touch/use-room.js';
import { pointOf, sizeOf } from './geometry.js';
import type { LayoutEditor } from './use-editor.js';

const MARGIN = 8;
/** The places to try, as shares of the room that the card leaves, the best first. */
const PLACES = /* @__PURE__ */ [0.5, 0, 1].flatMap((x) =>
  [0, 0.25, 0.5, 0.75, 1].map((y) => ({ x, y })),
);

const shared = (a: number, aLength: number, b: number, bLength: number) =>
  Math.max(0, Math.min(a + aLength, b + bLength) - Math.max(a, b));

/** Moves the card to where it covers least of the controls. Returns whether it still covers any. */
function dodge(card: HTMLElement, controls: readonly EditableControl[], room: Room, place: Point) {
  const { offsetWidth: width, offsetHeight: height } = card;
  const cornerOf = ({ x, y }: Point) => ({
    x: MARGIN + x * (room.width - width - 2 * MARGIN),
    y: MARGIN + y * (room.height - height - 2 * MARGIN),
  });
  const coveredAt = (at: Point) =>
    controls.reduce((sum, control) => {
      const [{ x, y }, point, size] = [cornerOf(at), pointOf(control, room), sizeOf(control)];
      return sum + shared(x, width, point.x, size.x) * shared(y, height, point.y, size.y);
    }, 0);
  const best = PLACES.reduce((a, b) => (coveredAt(b) < coveredAt(a) ? b : a), place);
  const { x, y } = cornerOf(Object.assign(place, best));
  card.style.left = `${x}px`;
  card.style.top = `${y}px`;
  return coveredAt(place) > 0;
}

/** Keeps the editor's card off the controls, and folds its tools away where it has no room. */
export function useCard({ controls, editing }: LayoutEditor, room: Room) {
  const card = useRef<HTMLDivElement>(null);
  const place = useRef({ x: 0.5, y: 0 });
  const [hasTools, setHasTools] = useState(true);
  const [isHeld, setHeld] = useState(false);
  // Tools that the player has opened or is using stay open, until a drag or a turn of the screen.
  const isInUse = useRef(false);
  const isDragging = !!editing.dragged;

  useCommitEffect(() => void (isInUse.current = false), [isDragging, room.width]);
  useCommitEffect(() => {
    const element = card.current!;
    const cleanups = new Cleanups();
    const view = element.ownerDocument.defaultView!;
    cleanups.listen(element, 'pointerdown', () => setHeld(true));
    for (const type of ['input', 'click'] as const)
      cleanups.listen(element, type, () => void (isInUse.current = true), CAPTURE);
    for (const type of ['pointerup', 'pointercancel'] as const)
      cleanups.listen(view, type, () => setHeld(false), CAPTURE);
    return cleanups.run;
  }, []);
  useCommitEffect(() => {
    // It must not jump away from under a finger.
    if (isHeld || isDragging || !room.width) return;
    if (dodge(card.current!, controls, room, place.current) && !isInUse.current) setHasTools(false);
  });

  return { card, hasTools, toggleTools: () => setHasTools(!hasTools) };
}
