import { usePlayers } from 'react-game-input';

export function Lobby() {
  const { players, leave } = usePlayers({ max: 4 });
  if (players.length === 0) return <p>Press a button to join</p>;
  return players.map(({ player }) => (
    <button key={player} onClick={() => leave(player)}>
      Remove player {player + 1}
    </button>
  ));
}
