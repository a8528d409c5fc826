import { useRef } from 'react';
import { useMenuNavigation, type Recorder } from 'react-game-input';
import { Button } from '../parts/Menu.js';
import { useSampled } from '../parts/useSampled.js';
import { useSession } from '../session.js';
import { HZ } from '../simulation/simulation.js';
import type { World } from '../simulation/world.js';

/** The controls of a replay. The round's own loop advances and draws it. */
export function Replaying({ recorder }: { recorder: Recorder<World> }) {
  const { send, t } = useSession();
  const { share, speed, paused, done } = useSampled(() => {
    const { tick = 0, endTick = 1, speed = 1, paused, done } = recorder.replay ?? {};
    return { share: tick / endTick, speed, paused, done };
  });

  function leave() {
    recorder.stopReplay();
    send({ type: 'back' });
  }
  const skip = (seconds: number) => recorder.replay?.seek(recorder.replay.tick + seconds * HZ);
  const set = (changes: { paused?: boolean; speed?: number }) =>
    Object.assign(recorder.replay ?? {}, changes);

  const bar = useRef<HTMLElement>(null);
  useMenuNavigation(bar, { onBack: leave });

  return (
    <section ref={bar} className="rgi-surface replay" aria-label={t('replay')}>
      <label>
        {t('replay')} <progress value={share} />
      </label>
      <Button onClick={() => skip(-5)}>{t('seconds', { n: '−5' })}</Button>
      <Button isMain onClick={() => (done ? recorder.replay?.seek(0) : set({ paused: !paused }))}>
        {t(done ? 'again' : paused ? 'play' : 'hold')}
      </Button>
      <Button onClick={() => skip(5)}>{t('seconds', { n: '+5' })}</Button>
      <Button onClick={() => set({ speed: speed < 4 ? speed * 2 : 1 })}>×{speed}</Button>
      <Button onClick={leave}>{t('done')}</Button>
    </section>
  );
}
