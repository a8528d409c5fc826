import type { Recorder } from 'react-game-input';
import { AchievementList } from '../parts/Achievements.js';
import { Button, Menu } from '../parts/Menu.js';
import { nameOf, useSession } from '../session.js';
import { totalScore, type World } from '../simulation/world.js';

export function GameOver({ recorder }: { recorder: Recorder<World> }) {
  const { settings, records, send, t } = useSession();
  const world = recorder.state;
  const score = totalScore(world);
  const { best } = records;

  function watch() {
    recorder.play();
    send({ type: 'watch' });
  }

  return (
    <Menu title={t('gameOver')} ignoreMashing onBack={() => send({ type: 'quit' })}>
      <p className="result">
        <b>{score}</b>
        {t(world.cannons.length > 1 ? 'bothFell' : 'fell', {
          name: nameOf(settings),
          other: t('player', { n: 2 }),
          n: world.wave,
        })}{' '}
        {best && t(best.score === score ? 'newBest' : 'oldBest', { score: best.score })}
      </p>
      <Button isMain onClick={() => send({ type: 'start', setup: world.setup })}>
        {t('playAgain')}
      </Button>
      <div className="choices">
        <Button onClick={watch}>{t('watch')}</Button>
        <Button onClick={() => send({ type: 'quit' })}>{t('quit')}</Button>
      </div>
      <AchievementList />
    </Menu>
  );
}
