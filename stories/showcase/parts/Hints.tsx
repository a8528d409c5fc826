import { ActionPrompt, PlayerScope } from 'react-game-input';
import { duo, solo, type CannonMap } from '../controls.js';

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
  return (
    <p className="hints">
      {player !== undefined && <b data-player={player}>P{player + 1}</b>}
      <span>
        <ActionPrompt map={map} action="move" /> Move
      </span>
      <span>
        <ActionPrompt map={map} action="fire" /> Fire, hold to charge
      </span>
      <span>
        <ActionPrompt map={map} action="nova" /> Nova bomb
      </span>
    </p>
  );
}
