import {
  forwardRef,
  useContext,
  useImperativeHandle,
  useRef,
  type ComponentPropsWithoutRef,
  type CSSProperties,
} from 'react';
import type { ScreenVariant } from '../../core/model/controls/feel.js';
import { sidesOf, type ScreenTarget } from '../../core/model/maps/screen-targets.js';
import type { ActionKind, ActionMap, Actions } from '../../core/model/maps/types.js';
import { invalidOption } from '../../core/support/binding-error.js';
import { DEV } from '../../core/support/dev.js';
import { usePlayer } from '../../react/internal/context.js';
import { useActionLabel } from '../../react/locale/use-action-label.js';
import { useDrawnControl } from '../../react/screens/use-drawn-control.js';
import { useScreenControl } from '../../react/screens/use-screen-control.js';
import { useTouchInUse } from '../../react/screens/use-touch-in-use.js';
import { flag, withClass } from '../attributes.js';
import { EditingContext } from './editing.js';
import { Arms, labelSize } from './faces.js';
import { feelOf } from './feels.js';
import { usePlaced } from './use-placed.js';

/** The name of one of the map's actions, which must be of this kind. */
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
  // Only generated controls have the rest.
  readonly targets?: readonly ScreenTarget[];
  readonly height?: number;
  /** How much it has already grown for the player's text size. */
  readonly textScale?: number;
  readonly hasCaption?: boolean;
  /** It waits behind the button for more. */
  readonly isFolded?: boolean;
}

function checkAction({ map, action, variant, targets }: Props): void {
  if (targets) return;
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
      height = size,
      targets = [{ map, action, side: map.actions[action]!.kind === 'axis' ? 'right' : undefined }],
      textScale = 1,
      hasCaption,
      isFolded,
      player: ownPlayer,
      className,
      style,
      children,
      ...rest
    } = props;
    const player = usePlayer(ownPlayer);
    const isEditing = !!useContext(EditingContext);
    const isShown = (useTouchInUse(player, show === 'touch') || show !== 'touch') && !isFolded;
    const root = useRef<HTMLButtonElement>(null);
    const label = targets.map(useActionLabel()).join(', ');
    const defaults = { corner, x, y, scale: 1, opacity: 1, floating, slide };
    const control = {
      map,
      action,
      variant,
      id: rest.id,
      player,
      label,
      width: size,
      height,
      defaults,
    };
    const placed = usePlaced(root, control, isShown || isEditing);
    const feel = feelOf(variant, placed.placement, diagonals);
    const yields = feel.floats || placed.isMoved;
    const enabled = isShown && !rest.disabled && !isEditing;
    const face = isButton ? (children ?? label) : undefined;
    const sides = sidesOf(targets);

    useImperativeHandle(ref, () => root.current!, []);
    useScreenControl(root, { targets, player, variant, feel, yields, enabled });
    useDrawnControl(root, { targets, player, variant }, face, !isEditing);

    const text = typeof face === 'string' ? face : '';
    const labelStyle = {
      '--rgi-label': labelSize(text, placed.size / textScale),
    } as CSSProperties;
    return (
      <button
        type="button"
        tabIndex={-1}
        hidden={!isShown && !isEditing}
        aria-label={typeof children === 'string' ? undefined : label}
        {...placed.attributes}
        data-floating={flag(feel.floats && !isEditing)}
        data-folded={flag(isFolded)}
        data-arms={isButton ? undefined : sides.length}
        {...(placed.editorProps ?? rest)}
        ref={root}
        className={withClass(`rgi-touch rgi-touch-${variant}`, className)}
        style={{ ...placed.style, ...labelStyle, ...style }}
      >
        <span className="rgi-touch-face">
          {face}
          {!isButton && <Arms sides={sides} hasKeys={variant === 'dpad'} />}
          {!isButton && <span className="rgi-touch-knob">{children}</span>}
          {hasCaption && <span className="rgi-touch-caption">{label}</span>}
        </span>
      </button>
    );
  },
);
