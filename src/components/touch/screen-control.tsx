import {
  forwardRef,
  useContext,
  useImperativeHandle,
  useRef,
  type ComponentPropsWithoutRef,
  type CSSProperties,
} from 'react';
import type { ScreenVariant } from '../../core/model/controls/feel.js';
import { toWords } from '../../core/model/labels/labels.js';
import type { ActionKind, ActionMap, Actions } from '../../core/model/maps/types.js';
import { invalidOption } from '../../core/support/binding-error.js';
import { DEV } from '../../core/support/dev.js';
import { usePlayer } from '../../react/internal/context.js';
import { useLocalization } from '../../react/locale/context.js';
import { useDrawnControl } from '../../react/screens/use-drawn-control.js';
import { useOrientation } from '../../react/screens/use-media.js';
import { useQuarterTurns, useSavedPlacement } from '../../react/screens/use-placement.js';
import { useScreenControl } from '../../react/screens/use-screen-control.js';
import { useTouchInUse } from '../../react/screens/use-touch-in-use.js';
import { flag, withClass } from '../attributes.js';
import { EditingContext, useEditable } from './editing.js';
import { feelOf } from './feels.js';

type NamesOfKind<MapActions extends Actions, Kind> = {
  [Name in keyof MapActions & string]: MapActions[Name]['kind'] extends Kind ? Name : never;
}[keyof MapActions & string];

interface CommonProps extends ComponentPropsWithoutRef<'button'> {
  /** `'touch'` hides it while keys, a mouse or a pad are in use. Defaults to `'always'`. */
  readonly show?: 'always' | 'touch' | undefined;
  /**
   * Where it sits in the nearest positioned ancestor. Defaults to `'bottom-right'` for a button,
   * else `'bottom-left'`.
   */
  readonly corner?: 'bottom-left' | 'bottom-right' | 'top-left' | 'top-right' | undefined;
  /** CSS pixels from the corner of the safe area. Defaults to `[24, 24]`. */
  readonly offset?: readonly [x: number, y: number] | undefined;
  /** Its width and height in CSS pixels. Defaults to 72 for a button, else 132. */
  readonly size?: number | undefined;
  /** Whose input it is. Defaults to the nearest `PlayerScope`'s, or 0. */
  readonly player?: number | undefined;
}

export interface ScreenControlProps<MapActions extends Actions, Kind> extends CommonProps {
  /** The map that has the action. */
  readonly map: ActionMap<MapActions>;
  /** The action that it drives, wherever the map is active. */
  readonly action: NoInfer<NamesOfKind<MapActions, Kind>>;
}

interface Props extends CommonProps {
  readonly map: ActionMap;
  readonly action: string;
  readonly variant: ScreenVariant;
  readonly floating?: boolean | undefined;
  readonly slide?: boolean | undefined;
  readonly diagonals?: boolean | undefined;
}

function checkAction({ map, action, variant }: Props): void {
  const kinds: ActionKind[] = variant === 'button' ? ['button'] : ['vector', 'axis', 'delta'];
  if (!map?.actions) throw invalidOption(`Give the touch ${variant} a map from defineActionMap.`);
  const names = Object.keys(map.actions).filter((name) => kinds.includes(map.actions[name]!.kind));
  if (names.includes(action)) return;
  const problem = `A touch ${variant} drives an action of kind ${kinds.join(' or ')}. Choose from: ${names.join(', ') || 'none in this map'}.`;
  throw invalidOption(problem, { map: map.id, action });
}

/** What the three controls share. Each is a button element, which the mouse and gestures leave alone. */
export const ScreenControl = /* @__PURE__ */ forwardRef<HTMLButtonElement, Props>(
  function ScreenControl(props, ref) {
    if (DEV) checkAction(props);
    const isButton = props.variant === 'button';
    const {
      map,
      action,
      variant,
      floating = false,
      slide = false,
      diagonals = true,
      show = 'always',
      corner = isButton ? 'bottom-right' : 'bottom-left',
      offset: [x, y] = [24, 24],
      size = isButton ? 72 : 132,
      player: ownPlayer,
      className,
      style,
      children,
      ...rest
    } = props;
    const player = usePlayer(ownPlayer);
    const editor = useContext(EditingContext);
    const isShown = useTouchInUse(player, show === 'touch') || show !== 'touch' || !!editor;
    const root = useRef<HTMLButtonElement>(null);
    const { options } = map.actions[action]!;
    const label = useLocalization().label(`${map.id}.${action}`, options.label ?? toWords(action));

    const address = { map, action, variant, id: rest.id, orientation: useOrientation() };
    const key = JSON.stringify([map.id, action, variant, rest.id, player]);
    const defaults = { corner, x, y, scale: 1, opacity: 1, floating, slide };
    const saved = useSavedPlacement(address, player);
    const dragged = editor?.dragged?.key === key ? editor.dragged.position : undefined;
    const placement = { ...defaults, ...saved, ...dragged };
    const item = { key, address, player, label, size, defaults, placement };
    const feel = feelOf(variant, placement, diagonals);
    const pixels = size * placement.scale;
    const enabled = isShown && !rest.disabled && !editor;
    const face = isButton && children !== label ? children : undefined;

    useImperativeHandle(ref, () => root.current!, []);
    useScreenControl(root, { map, action, player, feel, size: pixels, enabled });
    useDrawnControl(root, { map: map.id, action, player: player ?? 0, variant }, face, !editor);
    useQuarterTurns(root, isShown);
    useEditable(item);

    const layout = {
      '--rgi-size': `${pixels}px`,
      '--rgi-offset-x': `${placement.x}px`,
      '--rgi-offset-y': `${placement.y}px`,
      '--rgi-opacity': placement.opacity,
      touchAction: 'none',
    } as CSSProperties;
    return (
      <button
        type="button"
        tabIndex={-1}
        hidden={!isShown}
        aria-label={typeof children === 'string' ? undefined : label}
        data-corner={placement.corner}
        data-placed={flag(saved ?? editor)}
        data-floating={flag(feel.floats && !editor)}
        {...(editor ? editor.propsOf(item) : rest)}
        ref={root}
        className={withClass(`rgi-touch rgi-touch-${variant}`, className)}
        style={{ ...layout, ...style }}
      >
        <span className="rgi-touch-face">
          {isButton ? (children ?? label) : <span className="rgi-touch-knob">{children}</span>}
          {variant === 'dpad' &&
            ['up', 'right', 'down', 'left'].map((side) => (
              <span key={side} className="rgi-touch-arrow" data-side={side} />
            ))}
        </span>
      </button>
    );
  },
);
