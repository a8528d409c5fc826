import { useEffect } from 'react';
import {
  GameShell,
  axis,
  button,
  defineActionMap,
  useActionMap,
  useGameShell,
} from 'react-game-input';
import { Readout } from '../../support/index.js';
import { Arcade, Scores, Screen, TitleCard } from '../../support/arcade.js';
import { Picture } from './Picture.js';
import { levelOf } from './rules.js';
import { game, useBlocks } from './store.js';

const blocks = defineActionMap('falling-blocks', {
  shift: axis(
    [
      { negative: 'ArrowLeft', positive: 'ArrowRight' },
      { negative: 'Pad.DPadLeft', positive: 'Pad.DPadRight' },
      'Pad.LeftStickX',
    ],
    {
      label: 'Move',
      opposite: 'last',
      repeat: { delay: 167, interval: 33, adjustable: true },
    },
  ),
  lower: button(['ArrowDown', 'Pad.DPadDown', 'Pad.LeftStickDown'], {
    repeat: { delay: 100, interval: 40, adjustable: true },
  }),
  turn: button(['ArrowUp', 'KeyX', 'Pad.South']),
  turnBack: button(['KeyZ', 'Pad.East'], { label: 'Turn back' }),
  drop: button(['Space', 'Pad.North']),
});

function Game() {
  const { phase, well } = useBlocks();
  const { isPaused } = useGameShell();
  const level = levelOf(well);

  useActionMap(blocks, {
    enabled: phase === 'playing',
    onPress: {
      shift: ({ value }) => game.move(Math.sign(value), 0),
      lower: () => game.move(0, 1),
      turn: () => game.turn(1),
      turnBack: () => game.turn(-1),
      drop: game.drop,
    },
  });
  // The store outlives the page.
  useEffect(() => game.leave, []);

  // The shell cannot stop a timer that is not its own.
  useEffect(() => {
    if (phase !== 'playing' || isPaused) return undefined;
    const gravity = setInterval(game.fall, 800 * 0.8 ** (level - 1));
    return () => clearInterval(gravity);
  }, [phase, isPaused, level]);

  return (
    <>
      <Scores>
        <Readout label="Score">{well.score}</Readout>
        <Readout label="Lines">{well.lines}</Readout>
        <Readout label="Level">{level}</Readout>
      </Scores>
      <Screen>
        <Picture well={well} />
      </Screen>
      <TitleCard
        phase={phase}
        goal="Fill rows to clear them. Under Controls, the options for Move set how fast it repeats."
        result={`${well.score} points`}
        onPlay={game.play}
      />
    </>
  );
}

export const Blocks = () => (
  <GameShell name="falling-blocks" maps={[blocks]} hints>
    <Arcade title="Falling blocks">
      <Game />
    </Arcade>
  </GameShell>
);
