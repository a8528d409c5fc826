import {
  ARROWS,
  PlayerScope,
  WASD,
  defineActionMap,
  useActionSelector,
  vector,
} from 'react-game-input';

const duel = defineActionMap(
  'duel',
  { move: vector([WASD, 'Pad.LeftStick']) },
  { players: [{ move: [WASD] }, { move: [ARROWS] }] },
);

function Fighter({ name }: { name: string }) {
  const isMoving = useActionSelector(duel, ({ move }) => move.held);
  return (
    <p>
      {name} {isMoving ? 'moves' : 'waits'}
    </p>
  );
}

export const Duel = () =>
  ['Red', 'Blue'].map((name, player) => (
    <PlayerScope key={name} player={player}>
      <Fighter name={name} />
    </PlayerScope>
  ));
