import { ActionPrompt, PlayerScope } from 'react-game-input';
import { duo, solo, type CannonMap } from '../controls.js';
import { useSession } from '../session.js';

/** The cannons' controls. Prompts follow rebinding, and the device that each player used last. */
export function CannonHints({ players }: { players: number }) {
  if (players === 1) return <Hints map={solo} />;
  return [0, 1].map((player) => (
    <PlayerScope key={player} player={player}>
      <Hints map={duo} player={player} />
    </PlayerScope>
  ));
}

function Hints({ map, player }: { map: CannonMap; player?: number }) {
  const { t } = useSession();
  return (
    <p className="hints">
      {player !== undefined && <b data-player={player}>{t('playerShort', { n: player + 1 })}</b>}
      <span>
        <ActionPrompt map={map} action="move" /> {t('move')}
      </span>
      <span>
        <ActionPrompt map={map} action="fire" /> {t('fireHint')}
      </span>
      <span>
        <ActionPrompt map={map} action="nova" /> {t('novaHint')}
      </span>
    </p>
  );
}
