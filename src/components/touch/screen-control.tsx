import {
  forwardRef,
  useImperativeHandle,
  useRef,
  type ComponentPropsWithoutRef,
  type CSSProperties,
} from 'react';
import type { Feel } from '../../core/model/controls/feel.js';
import { toWords } from '../../core/model/labels/labels.js';
import type { ActionKind, ActionMap, Actions } from '../../core/model/maps/types.js';
import { invalidOption } from '../../core/support/binding-error.js';
import { DEV } from '../../core/support/dev.js';
import { usePlayer } from '../../react/internal/context.js';
import { useScreenControl } from '../../react/screens/use-screen-control.js';
import { useTouchInUse } from '../../react/screens/use-touch-in-use.js';
import { flag, withClass } from '../attributes.js';

type NamesOfKind<MapActions extends Actions, Kind> = {
  [Name in keyof MapActions & string]: MapActions[Name]['kind'] extends Kind ? Name : never;
}[keyof MapActions & string];

interface CommonProps extends ComponentPropsWithoutRef<'button'> {
  /** `'touch'` hides it while keys, a mouse or a pad are in use. Defaults to `'always'`. */
  readonly show?: 'always' | 'touch' | undefined;
  /** Of the nearest positioned ancestor. Buttons default to bottom right, the others to bottom left. */
  readonly corner?: 'bottom-left' | 'bottom-right' | 'top-left' | 'top-right' | undefined;
  /** CSS pixels from the corner of the safe area. Defaults to `[24, 24]`. */
  readonly offset?: readonly [x: number, y: number] | undefined;
  /** Its width and height in CSS pixels. Defaults to 72 for a button, else 132. */
  readonly size?: number | undefined;
  /** Defaults to the nearest `PlayerScope`'s, or 0. */
  readonly player?: number | undefined;
}

export interface ScreenControlProps<MapActions extends Actions, Kind> extends CommonProps {
  readonly map: ActionMap<MapActions>;
  /** The action that it drives, wherever the map is active. */
  readonly action: NoInfer<NamesOfKind<MapActions, Kind>>;
}

interface Props extends CommonProps {
  readonly map: ActionMap;
  readonly action: string;
  readonly variant: 'stick' | 'dpad' | 'button';
  readonly feel: Feel;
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
      feel,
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
    const isShown = useTouchInUse(player, show === 'touch') || show !== 'touch';
    const root = useRef<HTMLButtonElement>(null);
    const { options } = map.actions[action]!;
    const label = options.label ?? toWords(action);

    useImperativeHandle(ref, () => root.current!, []);
    useScreenControl(root, { map, action, player, feel, size, enabled: isShown && !rest.disabled });

    const layout = {
      '--rgi-size': `${size}px`,
      '--rgi-offset-x': `${x}px`,
      '--rgi-offset-y': `${y}px`,
      touchAction: 'none',
    } as CSSProperties;
    return (
      <button
        type="button"
        tabIndex={-1}
        hidden={!isShown}
        aria-label={typeof children === 'string' ? undefined : label}
        data-corner={corner}
        data-floating={flag(feel.floats)}
        {...rest}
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
