import { useCallback, useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import type { ControlLayout } from '../../core/model/profile/touch-layout.js';
import { TOUCH } from '../../core/model/texts/touch.js';
import { LocalFrame } from '../../core/support/local-frame.js';
import type { Point } from '../../core/support/point.js';
import { useTexts } from '../../react/locale/context.js';
import { useLayoutEdits } from '../../react/screens/use-layout-edits.js';
import type { EditableControl, Editing, Position } from '../touch/editing.js';
import type { Room } from '../touch/use-room.js';
import { sharesOf, shifted } from './geometry.js';

const ARROW_STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -8, y: 0 },
  ArrowRight: { x: 8, y: 0 },
  ArrowUp: { x: 0, y: -8 },
  ArrowDown: { x: 0, y: 8 },
};
/** A finger that only chooses a control trembles less than this, in pixels. */
const DRAG_START = 4;

interface Drag {
  readonly pointerId: number;
  readonly control: EditableControl;
  readonly from: Point;
  readonly frame: LocalFrame;
  position?: Position;
}

/** The controls inside an editor, which one is chosen, and the ways to change them. */
export function useEditor(room: Room, hintId: string) {
  const t = useTexts('touch', TOUCH);
  const edits = useLayoutEdits();
  const [known, setKnown] = useState<ReadonlyMap<string, readonly EditableControl[]>>(new Map());
  const [chosenKey, choose] = useState<string>();
  const [dragged, setDragged] = useState<Editing['dragged']>();
  const [status, setStatus] = useState('');
  const drag = useRef<Drag>(undefined);
  const controls = [...known.values()].flatMap((twins) => twins[0] ?? []);
  const chosen = controls.find(({ key }) => key === chosenKey) ?? controls[0];

  // A key keeps its place in the map, so the list does not reorder as a control moves.
  const register = useCallback((control: EditableControl) => {
    const update = (next: (twins: readonly EditableControl[]) => EditableControl[]) =>
      setKnown((all) => new Map(all).set(control.key, next(all.get(control.key) ?? [])));
    update((twins) => [...twins, control]);
    return () => update((twins) => twins.filter((twin) => twin !== control));
  }, []);

  function change(control: EditableControl, changes: Partial<ControlLayout>, topic?: string): void {
    const { key, address } = control;
    edits.save([{ ...control, changes }], topic && [key, address.orientation, topic].join());
    setStatus('');
  }

  function changeAll(
    changesOf: (control: EditableControl) => Partial<ControlLayout>,
    news = '',
  ): void {
    edits.save(controls.map((control) => ({ ...control, changes: changesOf(control) })));
    setStatus(news);
  }

  function move(control: EditableControl, position: Position, topic?: string): void {
    const { x, y } = sharesOf(
      { ...control, placement: { ...control.placement, ...position } },
      room,
    );
    change(control, position, topic);
    setStatus(t('moved', { control: control.label, left: t.percent(x), top: t.percent(y) }));
  }

  function startDrag(control: EditableControl, event: PointerEvent<HTMLElement>): void {
    // A second finger waits its turn. A first one replaces a drag whose end was missed.
    if (event.button || (drag.current && !event.isPrimary)) return;
    const { pointerId, clientX: x, clientY: y, currentTarget } = event;
    const frame = new LocalFrame().measure(currentTarget);
    drag.current = { pointerId, control, from: { x, y }, frame };
    choose(control.key);
    // A finger is captured already. Capturing throws under pointer lock.
    if (event.isTrusted && !currentTarget.ownerDocument.pointerLockElement)
      currentTarget.setPointerCapture(pointerId);
  }

  function followDrag({ pointerId, clientX, clientY }: PointerEvent): void {
    const { current } = drag;
    if (!current || current.pointerId !== pointerId) return;
    const by = current.frame.toLocal({ x: clientX - current.from.x, y: clientY - current.from.y });
    if (!current.position && Math.hypot(by.x, by.y) < DRAG_START) return;
    current.position = shifted(current.control, room, by);
    setDragged({ key: current.control.key, position: current.position });
  }

  function endDrag({ pointerId, type }: PointerEvent): void {
    const { current } = drag;
    if (!current || current.pointerId !== pointerId) return;
    drag.current = undefined;
    setDragged(undefined);
    if (current.position && type === 'pointerup') move(current.control, current.position);
  }

  function nudge(control: EditableControl, event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move(control, shifted(control, room, step), 'keys');
  }

  const editing: Editing = {
    dragged,
    register,
    propsOf: (control) => ({
      tabIndex: 0,
      'aria-label': control.label,
      'aria-pressed': control.key === chosen?.key,
      'aria-describedby': hintId,
      onFocus: () => choose(control.key),
      onClick: () => choose(control.key),
      onKeyDown: (event) => nudge(control, event),
      onPointerDown: (event) => startDrag(control, event),
      onPointerMove: followDrag,
      onPointerUp: endDrag,
      onPointerCancel: endDrag,
      onContextMenu: (event) => event.preventDefault(),
    }),
  };

  function undo(): void {
    edits.undo();
    setStatus(t('undone'));
  }

  const { canUndo, problem } = edits;
  return {
    t,
    editing,
    controls,
    chosen,
    choose,
    change,
    changeAll,
    undo,
    canUndo,
    problem,
    status,
  };
}

export type LayoutEditor = ReturnType<typeof useEditor>;
