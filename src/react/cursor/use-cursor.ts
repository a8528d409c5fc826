import { useEffect, useImperativeHandle, useRef } from 'react';
import { Cursor } from '../../core/features/cursor/cursor.js';
import { followMenus } from '../../core/features/cursor/follow-menus.js';
import { createMap } from '../../core/model/maps/define-action-map.js';
import type { ActionEvent, Binding } from '../../core/model/maps/types.js';
import type { Activation } from '../../core/runtime/actions/activation.js';
import { lastOf } from '../../core/support/lists.js';
import { useEngine } from '../internal/context.js';
import { useEngineEffect, useLatest } from '../internal/effects.js';
import { useActivation } from '../internal/use-activation.js';
import { closePopup } from '../menu/close-popup.js';
import { focusOf, holds } from '../menu/dom.js';
import { openPopupsAmong, possiblePopups } from '../menu/find-popups.js';
import { stepSelect } from '../menu/widgets.js';
import { CursorView } from './cursor-view.js';

function createCursorMap(hasBack: boolean) {
  const stick = (name: string) =>
    ({ kind: 'vector', bindings: [name as Binding], options: { curve: 2 } }) as const;
  const button = (name: string) =>
    ({ kind: 'button', bindings: [name as Binding], options: {} }) as const;
  return createMap('', {
    move: stick('Pad.LeftStick'),
    scroll: stick('Pad.RightStick'),
    confirm: button('Pad.South'),
    second: button('Pad.West'),
    ...(hasBack && { back: button('Pad.East') }),
  });
}

const loneMap = /* @__PURE__ */ createCursorMap(true);
const guidedMap = /* @__PURE__ */ createCursorMap(false);

/** What a cursor gets from a menu of the whole page, which moves it and goes back for it. */
export interface CursorGuide {
  /** It is filled with the ref that holds the running cursor. */
  readonly handle: { current: { readonly current: Cursor | undefined } | null };
  readonly priority: number;
  readonly onConfirm: ((event: ActionEvent, control: HTMLElement) => unknown) | undefined;
}

function closeTopPopup(near: HTMLElement, game: HTMLElement | undefined): void {
  const possible = possiblePopups(near.ownerDocument).filter((it) => !holds(it, game ?? near));
  const open = openPopupsAmong(possible);
  const top = lastOf(open.filter(({ element }) => holds(element, focusOf(near)))) ?? lastOf(open);
  if (top) closePopup(top, undefined, false);
}

/** Runs a cursor, and draws it by moving an element. */
export function useCursor(
  ref: { readonly current: HTMLElement | null },
  { enabled = true, speed }: { enabled?: boolean | undefined; speed?: number | undefined },
  guide?: CursorGuide,
): void {
  const engine = useEngine();
  const latestSpeed = useLatest(speed);
  const cursorRef = useRef<Cursor>(undefined);
  const press = (index: number, button: number) => (event: ActionEvent) =>
    cursorRef.current?.press(activation.actions[index]!.cause!.signal.unit, event.time, button);
  const confirm = (event: ActionEvent) => {
    const clicked = cursorRef.current?.release(false, 0);
    return clicked && guide?.onConfirm?.(event, clicked as HTMLElement);
  };
  const activation: Activation = useActivation(guide ? guidedMap : loneMap, {
    enabled,
    priority: guide?.priority,
    onPress: {
      confirm: press(2, 0),
      second: press(3, 2),
      ...(!guide && { back: () => closeTopPopup(ref.current!, engine.page.element) }),
    },
    onRelease: { confirm, second: () => cursorRef.current?.release(false, 2) },
    onCancel: {
      confirm: () => cursorRef.current?.release(true, 0),
      second: () => cursorRef.current?.release(true, 2),
    },
  });

  useEngineEffect(engine, () => followMenus(engine, activation), [engine, activation]);

  useEffect(() => {
    const element = ref.current!;
    const view = new CursorView(element);
    cursorRef.current = new Cursor(engine, activation, element.ownerDocument, {
      get speed() {
        return latestSpeed.current;
      },
      draw: (pointer, isShown) => view.draw(pointer, isShown),
      // A pad cannot reach into the browser's own list, so a click steps it, as in a menu.
      onClick: (target) =>
        target.matches('select') && stepSelect(target as HTMLSelectElement, 1, true),
    });
    const stop = cursorRef.current.start();
    return () => {
      stop();
      cursorRef.current = undefined;
    };
  }, [engine, activation, ref, latestSpeed]);

  useImperativeHandle(guide?.handle, () => cursorRef, []);
}
