import { useContext, useRef, useState, type ReactNode } from 'react';
import { keyOfTargets, type ScreenTarget } from '../../core/model/maps/screen-targets.js';
import type { ActionMap } from '../../core/model/maps/types.js';
import { usePlayer } from '../../react/internal/context.js';
import { useLanguage } from '../../react/locale/context.js';
import { useActiveMaps } from '../../react/screens/use-active-maps.js';
import { useQuarterTurns } from '../../react/screens/use-placement.js';
import { useTouchInUse } from '../../react/screens/use-touch-in-use.js';
import { flag } from '../attributes.js';
import { arrange, paginate, type Spot } from './arrange.js';
import { chooseControls, likelyTogether, type ChosenControl } from './choose-controls.js';
import { DragArea } from './drag-area.js';
import { EditingContext } from './editing.js';
import { MoreButton } from './more-button.js';
import { ScreenControl } from './screen-control.js';
import { useRoom } from './use-room.js';

/** The props of `<TouchControls>`. */
export interface TouchControlsProps {
  /** The game's maps. Those that are active get controls. */
  readonly maps: readonly ActionMap[];
  /** The names of actions that get no control, as if they had `touch: false`. */
  readonly except?: readonly string[] | undefined;
  /** `'touch'` hides them while keys, a mouse or a pad are in use. Defaults to `'touch'`. */
  readonly show?: 'always' | 'touch' | undefined;
  /** Whose input they are. Defaults to the nearest `PlayerScope`'s, or 0. */
  readonly player?: number | undefined;
}

/** Stands in for a box that is not laid out, as in jsdom. */
const PHONE = { width: 375, height: 667 };

/**
 * Makes on-screen controls for the active maps: a stick or d-pad to move, a drag area to look, and
 * labelled buttons. They fit the nearest positioned ancestor, which should be the game's box.
 */
export function TouchControls({
  maps,
  except = [],
  show = 'touch',
  player: ownPlayer,
}: TouchControlsProps): ReactNode {
  const player = usePlayer(ownPlayer);
  const isEditing = !!useContext(EditingContext);
  const isShown = useTouchInUse(player, show === 'touch') || show !== 'touch' || isEditing;
  const { active, uncovered } = useActiveMaps(maps, player ?? 0);
  const root = useRef<HTMLDivElement>(null);
  const [safeArea, room] = useRoom();
  useQuarterTurns(root, isShown);

  // Under a menu the controls stay, since `useMenuBindings` may lend them to it.
  const inPlay = uncovered.length ? uncovered : active;
  const toEdit = active.length ? active : likelyTogether(maps);
  const { dragged, pads, buttons } = chooseControls(isEditing ? toEdit : inPlay, except);
  const box = room.width && room.height ? room : { ...room, ...PHONE };
  const { padSpots, spots } = arrange(box, pads, buttons);
  const { more, pages, isWhole } = paginate(buttons.length, spots);

  // Other maps have other buttons, which start folded.
  const set = keyOfTargets(buttons.flatMap(({ targets }) => targets));
  const [turned, setTurned] = useState({ set, page: 0 });
  const page =
    isEditing && more && isWhole ? 1 : turned.set === set ? turned.page % pages.length : 0;

  const draw = (
    { variant, targets, diagonals }: ChosenControl,
    spot: Spot | undefined,
    index: number,
    isFolded = false,
  ) => {
    const [{ map, action }] = targets as [ScreenTarget];
    return (
      spot && (
        <ScreenControl
          key={keyOfTargets(targets)}
          {...{ map, action, variant, targets, diagonals, player }}
          show={show}
          corner={`bottom-${spot.hand}`}
          offset={[Math.round(spot.x), Math.round(spot.y)]}
          size={Math.round(spot.width)}
          height={Math.round(spot.height)}
          textScale={room.textScale}
          hasCaption={variant !== 'button' && pads.length > 1}
          isFolded={isFolded}
          data-main={flag(variant === 'button' && !index)}
        />
      )
    );
  };

  return (
    <div ref={root} className="rgi-touch-controls" {...useLanguage()}>
      <div ref={safeArea} className="rgi-touch-room">
        <span />
      </div>
      {dragged && !isEditing && <DragArea {...dragged} player={player} isShown={isShown} />}
      {pads.map((pad, index) => draw(pad, padSpots[index], index))}
      {buttons.map((button, index) => {
        const home = pages[page]![index] ?? pages.find((it) => it[index])?.[index];
        return draw(button, home, index, !pages[page]![index]);
      })}
      {more && (
        <MoreButton
          beside={buttons[0]!.targets[0]!}
          spot={more}
          player={player}
          isShown={isShown}
          isOpen={page > 0}
          isLastPage={page === pages.length - 1}
          onPress={() => setTurned({ set, page: (page + 1) % pages.length })}
        />
      )}
    </div>
  );
}
