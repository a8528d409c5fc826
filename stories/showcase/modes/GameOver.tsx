import type { Recorder } from 'react-game-input';
import { AchievementList } from '../parts/Achievements.js';
import { Button, Menu } from '../parts/Menu.js';
import { nameOf, useSession } from '../session.js';
import { totalScore, type World } from '../simulation/world.js';

export function GameOver({ recorder }: { recorder: Recorder<World> }) {
  const { settings, records, send } = useSession();
  const world = recorder.state;
  const score = totalScore(world);
  const { best } = records;

  function watch() {
    recorder.play();
    send({ type: 'watch' });
  }

  return (
    <Menu title="Game over" ignoreMashing onBack={() => send({ type: 'quit' })}>
      <p className="result">
        <b>{score}</b>
        {nameOf(settings)}
        {world.cannons.length > 1 && ' and Player 2'} fell in wave {world.wave}.{' '}
        {best && (best.score === score ? 'The best so far!' : `The best is ${best.score}.`)}
      </p>
      <Button isMain onClick={() => send({ type: 'start', setup: world.setup })}>
        Play again
      </Button>
      <div className="choices">
        <Button onClick={watch}>Watch replay</Button>
        <Button onClick={() => send({ type: 'quit' })}>Quit to title</Button>
      </div>
      <AchievementList />
    </Menu>
  );
}
