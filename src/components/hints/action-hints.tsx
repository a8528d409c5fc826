import { forwardRef, type ComponentPropsWithoutRef } from 'react';
import type { ActionMap } from '../../core/model/maps/types.js';
import { usePlayer } from '../../react/internal/context.js';
import { useLanguage } from '../../react/locale/context.js';
import { useActionLabel } from '../../react/locale/use-action-label.js';
import { useActiveMaps } from '../../react/screens/use-active-maps.js';
import { useTouchInUse } from '../../react/screens/use-touch-in-use.js';
import { usePrompt, type ActionPromptOptions } from '../../react/use-action-prompt.js';
import { deviceGroupOf } from '../../core/model/maps/bindings.js';
import { flag, withClass } from '../attributes.js';
import { ActionPrompt } from '../prompts/action-prompt.js';

/** The props of `<ActionHints>`. */
export interface ActionHintsProps
  extends ActionPromptOptions, Omit<ComponentPropsWithoutRef<'ul'>, 'children'> {
  /** The game's maps. The actions of those that are active are listed. */
  readonly maps: readonly ActionMap[];
}

function Hint({
  map,
  action,
  ...options
}: ActionPromptOptions & { map: ActionMap; action: string }) {
  const { binding, device } = usePrompt(map, action, options);
  const label = useActionLabel()({ map, action });
  // A key is no help to someone with a pad, and an on-screen control carries its own label.
  const group = !device || device === 'mouse' ? 'keyboard' : device;
  if (!binding || deviceGroupOf(binding) !== group) return null;
  return (
    <li>
      <ActionPrompt map={map} action={action} {...options} /> {label}
    </li>
  );
}

/**
 * A bar that lists the actions of the active maps, each with its control on the device in use. It
 * lies along the bottom of the nearest positioned ancestor, or on a touch screen along the top.
 */
export const ActionHints = /* @__PURE__ */ forwardRef<HTMLUListElement, ActionHintsProps>(
  function ActionHints(
    { maps, player: ownPlayer, device: ownDevice, family, className, ...props },
    ref,
  ) {
    const player = usePlayer(ownPlayer);
    const { uncovered } = useActiveMaps(maps, player);
    const usesTouch = useTouchInUse(player, !ownDevice);
    const device = usesTouch ? 'touch' : ownDevice;
    return (
      <ul
        {...useLanguage()}
        {...props}
        ref={ref}
        className={withClass('rgi-hints', className)}
        data-touch={flag(device === 'touch')}
      >
        {uncovered.flatMap((map) =>
          Object.keys(map.actions).map((action) => (
            <Hint key={`${map.id}.${action}`} {...{ map, action, player, device, family }} />
          )),
        )}
      </ul>
    );
  },
);
