/** Takes a cursor from target to target. */
import { ancestorsOf, elementAt } from '../../core/devices/page/tree.js';
import type { Cursor } from '../../core/features/cursor/cursor.js';
import type { ActionEvent } from '../../core/model/maps/types.js';
import { holds } from '../menu/dom.js';
import { rank, type Direction } from '../menu/geometry.js';
import { boxOf, candidatesIn, faceOf, isItem } from '../menu/items.js';
import type { Menu } from '../menu/menu.js';
import { isList } from '../menu/popups.js';
import { SLIDER, adjust } from '../menu/widgets.js';

/** Where to try a target, in parts of its size. Of a card in a pile, only an edge shows. */
const SPOTS = [0.5, 0.12, 0.88].flatMap((x) => [0.5, 0.12, 0.88].map((y) => [x, y] as const));

const looksClickable = (element: Element | null) =>
  !!element && /pointer|grab/.test(getComputedStyle(element).cursor);

/** Controls, and what the page marks as clickable by the mouse's picture. */
function targetsIn(root: HTMLElement): HTMLElement[] {
  const controls = candidatesIn(root).filter(isItem);
  const marked = [...root.querySelectorAll<HTMLElement>('*')].filter(
    (it) => looksClickable(it) && !looksClickable(it.parentElement) && !it.matches(':disabled'),
  );
  return [...new Set([...controls, ...marked])];
}

/** Puts the cursor on a part of the target that nothing covers. Returns whether there is one. */
export function landOn(cursor: Cursor, target: HTMLElement): boolean {
  const face = faceOf(target);
  const { left, top, width, height } = face.getBoundingClientRect();
  const spot = SPOTS.map(([x, y]) => [left + x * width, top + y * height] as const).find(([x, y]) =>
    holds(face, elementAt(target.ownerDocument, x, y)),
  );
  if (spot) cursor.jumpTo(...spot);
  return !!spot;
}

/** Returns false where the move is left to the menu: in a list, or while no cursor shows. */
export function jump(cursor: Cursor, event: ActionEvent, { focus }: Menu) {
  const direction = event.action as Direction;
  const { root, popups } = focus;
  if (!cursor.wake() || (popups.top && isList(popups.top))) return false;
  const { x, y, isDown } = cursor.pointer;
  const targets = targetsIn(root);
  const under = ancestorsOf(elementAt(root.ownerDocument, x, y));
  // What is being dragged is always under the cursor.
  const from = isDown ? undefined : under.find((it) => targets.includes(it));
  if (from?.matches(SLIDER) && adjust(from, direction)) return from;
  const point = { left: x, right: x + 1, top: y, bottom: y + 1 };
  const others = targets.filter((it) => !under.includes(it));
  const reaches = (target: HTMLElement) => {
    if (landOn(cursor, target)) return true;
    if (isItem(target))
      target.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    return landOn(cursor, target);
  };
  const found = rank(from ? boxOf(from) : point, others, boxOf, direction, {}).find(reaches);
  // From the open, a press that points at nothing still finds the way into a dialog.
  return found ?? (from || isDown ? undefined : others.find(reaches));
}
