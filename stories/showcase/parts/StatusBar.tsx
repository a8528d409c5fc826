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
  const { settings, send } = useSession();
  const { wave, lives, players } = useSampled(() => statusOf(props.recorder.state));
  return (
    <header className="status">
      {players.map(({ score, novas, times }, player) => (
        <dl key={player} data-player={player}>
          <dt>{player ? 'Player 2' : nameOf(settings)}</dt>
          <dd>
            {String(score).padStart(5, '0')}
            <small>
              <span>×{times}</span>
              <span>{novas} nova</span>
            </small>
          </dd>
        </dl>
      ))}
      <dl>
        <dt>Wave</dt>
        <dd>{wave}</dd>
      </dl>
      <dl>
        <dt>Lives</dt>
        <dd>
          <Icon figure="cannon" />
          {lives}
        </dd>
      </dl>
      <Button aria-label="Pause" disabled={!props.canPause} onClick={() => send({ type: 'pause' })}>
        <span className="pause-mark" />
      </Button>
    </header>
  );
}
