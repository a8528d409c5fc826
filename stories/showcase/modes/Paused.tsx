import { useState } from 'react';
import { RemapPanel, useChord, useEngineError } from 'react-game-input';
import { cannonMap, flight, menu } from '../controls.js';
import { AchievementList } from '../parts/Achievements.js';
import { LanguageChoice } from '../parts/LanguageChoice.js';
import { Button, Menu } from '../parts/Menu.js';
import { TouchControls } from '../parts/TouchControls.js';
import { useSession } from '../session.js';

export function Paused({ players }: { players: number }) {
  const { settings, change, send, t } = useSession();
  const { report } = useEngineError();
  const [remapping, setRemapping] = useState<number>();
  const resume = () => send({ type: 'back' });
  useChord('Pad.Start', resume, { enabled: remapping === undefined });

  if (remapping !== undefined) {
    const map = cannonMap(players);
    return (
      <div className="veil">
        <RemapPanel
          maps={remapping === 0 ? [map, menu, flight] : [map, menu]}
          together={[[map, menu]]}
          player={remapping}
          touchControls={remapping === 0 && <TouchControls map={map} />}
          onClose={() => setRemapping(undefined)}
        >
          <div className="rgi-remap-setting">
            <span aria-hidden>{t('language')}</span>
            <LanguageChoice />
          </div>
        </RemapPanel>
      </div>
    );
  }

  return (
    <Menu title={t('paused')} onBack={resume}>
      <Button isMain onClick={resume}>
        {t('resume')}
      </Button>
      <div className="choices">
        {Array.from({ length: players }, (_, player) => (
          <Button key={player} onClick={() => setRemapping(player)}>
            {players > 1 && `${t('playerShort', { n: player + 1 })} `}
            {t('controls')}
          </Button>
        ))}
      </div>
      <div className="choices">
        <Button onClick={() => send({ type: 'fly' })}>{t('flight')}</Button>
        <Button onClick={() => change({ hasSound: !settings.hasSound })}>
          {t(settings.hasSound ? 'soundOn' : 'soundOff')}
        </Button>
      </div>
      <div className="choices">
        <Button onClick={() => report(new Error('The pause menu asked for this crash.'))}>
          {t('crash')}
        </Button>
        <Button onClick={() => send({ type: 'quit' })}>{t('quit')}</Button>
      </div>
      <AchievementList />
    </Menu>
  );
}
