import type { Recorder } from 'react-game-input';
import { nameOf, useSession } from '../session.js';
import { multiplierOf, type World } from '../simulation/world.js';
import { Icon } from './Icon.js';
import { Button } from './Menu.js';
import { useSampled } from './useSampled.js';

const statusOf = ({ wave, lives, cannons }: World) => ({
  wave: Math.max(1, wave),
  lives,
  players: cannons.map((it) => ({ score: it.score, novas: it.novas, times: multiplierOf(it) })),
});

export function StatusBar(props: { recorder: Recorder<World>; canPause: boolean }) {
  const { settings, send, t } = useSession();
  const { wave, lives, players } = useSampled(() => statusOf(props.recorder.state));
  return (
    <header className="status">
      {players.map(({ score, novas, times }, player) => (
        <dl key={player} data-player={player}>
          <dt>{player ? t('player', { n: 2 }) : nameOf(settings)}</dt>
          <dd>
            {String(score).padStart(5, '0')}
            <small>
              <span>×{times}</span>
              <span>{t('novas', { n: novas })}</span>
            </small>
          </dd>
        </dl>
      ))}
      <dl>
        <dt>{t('wave')}</dt>
        <dd>{wave}</dd>
      </dl>
      <dl>
        <dt>{t('lives')}</dt>
        <dd>
          <Icon figure="cannon" />
          {lives}
        </dd>
      </dl>
      <Button
        aria-label={t('pause')}
        disabled={!props.canPause}
        onClick={() => send({ type: 'pause' })}
      >
        <span className="pause-mark" />
      </Button>
    </header>
  );
}
