import { useEffect, useRef } from 'react';
import { Cursor } from '../../core/features/cursor/cursor.js';
import { followMenus } from '../../core/features/cursor/follow-menus.js';
import { createMap } from '../../core/model/maps/define-action-map.js';
import type { ActionEvent, Binding } from '../../core/model/maps/types.js';
import { useEngine } from '../internal/context.js';
import { useEngineEffect, useLatest } from '../internal/effects.js';
import { useActivation } from '../internal/use-activation.js';
import { stepSelect } from '../menu/widgets.js';
import { CursorView } from './cursor-view.js';

function createCursorMap() {
  const stick = (name: string) =>
    ({ kind: 'vector', bindings: [name as Binding], options: { curve: 2 } }) as const;
  return createMap('', {
    move: stick('Pad.LeftStick'),
    scroll: stick('Pad.RightStick'),
    click: { kind: 'button', bindings: ['Pad.South' as Binding], options: {} },
  });
}

const cursorMap = /* @__PURE__ */ createCursorMap();

/** Runs a cursor, and draws it by moving an element. */
export function useCursor(
  ref: { readonly current: HTMLElement | null },
  { enabled = true, speed }: { enabled?: boolean | undefined; speed?: number | undefined },
): void {
  const engine = useEngine();
  const latestSpeed = useLatest(speed);
  const cursor = useRef<Cursor>(undefined);
  const press = ({ time }: ActionEvent): void =>
    cursor.current?.press(activation.actions[2]!.cause!.signal.unit, time);
  const activation = useActivation(cursorMap, {
    enabled,
    onPress: { click: press },
    onRelease: { click: () => cursor.current?.release(false) },
    onCancel: { click: () => cursor.current?.release(true) },
  });

  useEngineEffect(engine, () => followMenus(engine, activation), [engine, activation]);

  useEffect(() => {
    const element = ref.current!;
    const view = new CursorView(element);
    cursor.current = new Cursor(engine, activation, element.ownerDocument, {
      get speed() {
        return latestSpeed.current;
      },
      draw: (pointer, isShown) => view.draw(pointer, isShown),
      // A pad cannot reach into the browser's own list, so a click steps it, as in a menu.
      onClick: (target) =>
        target.matches('select') && stepSelect(target as HTMLSelectElement, 1, true),
    });
    return cursor.current.start();
  }, [engine, activation, ref, latestSpeed]);
}
