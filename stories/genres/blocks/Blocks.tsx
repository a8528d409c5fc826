import { useEffect } from 'react';
import {
  TouchButton,
  TouchDPad,
  axis,
  button,
  defineActionMap,
  useActionMap,
  useAutoPause,
} from 'react-game-input';
import { Readout } from '../../support/index.js';
import { Cabinet, Deck, Legend, Scores, Screen } from '../cabinet/Cabinet.js';
import { Menu, PauseButton } from '../cabinet/Menu.js';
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
  const level = levelOf(well);

  useActionMap(blocks, {
    onPress: {
      shift: ({ value }) => game.move(Math.sign(value), 0),
      lower: () => game.move(0, 1),
      turn: () => game.turn(1),
      turnBack: () => game.turn(-1),
      drop: game.drop,
    },
  });
  // The package cannot stop a timer that is not its own, so the game asks to be told.
  useAutoPause(game.pause);
  // The store outlives the page.
  useEffect(() => game.pause, []);

  useEffect(() => {
    if (phase !== 'playing') return undefined;
    const gravity = setInterval(game.fall, 800 * 0.8 ** (level - 1));
    return () => clearInterval(gravity);
  }, [phase, level]);

  return (
    <>
      <Scores>
        <Readout label="Score">{well.score}</Readout>
        <Readout label="Lines">{well.lines}</Readout>
        <Readout label="Level">{level}</Readout>
        <PauseButton onPause={game.pause} />
      </Scores>
      <Screen>
        <Picture well={well} />
      </Screen>
      <Legend map={blocks} />
      <Deck>
        <TouchDPad
          map={blocks}
          action="shift"
          show="touch"
          offset={[16, 20]}
          className="genre-sideways"
        />
        <TouchButton map={blocks} action="lower" show="touch" offset={[100, 16]} size={68} />
        <TouchButton map={blocks} action="turn" show="touch" offset={[14, 28]} size={76} />
        <TouchButton map={blocks} action="drop" show="touch" offset={[72, 98]} size={64} />
      </Deck>
      <Menu
        phase={phase}
        goal="Fill rows to clear them. Under Controls, the options for Move set how fast it repeats."
        result={`${well.score} points`}
        maps={[blocks]}
        onPlay={game.play}
      />
    </>
  );
}

export function Blocks() {
  return (
    <Cabinet
      title="Falling blocks"
      intro="A plain timer and a zustand store. Leave the window or unplug your pad, and it pauses."
    >
      <Game />
    </Cabinet>
  );
}
