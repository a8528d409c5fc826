import { useRef, useState } from 'react';
import { useGameLoop, useMenuNavigation, usePlayers } from 'react-game-input';
import { COLORS } from '../drawing/art.js';
import { CannonHints } from '../parts/Hints.js';
import { Icon } from '../parts/Icon.js';
import { LanguageChoice } from '../parts/LanguageChoice.js';
import { Button } from '../parts/Menu.js';
import { useIsTouch } from '../parts/useIsTouch.js';
import { useSession } from '../session.js';
import { DIFFICULTIES, livesOf, type Difficulty } from '../simulation/world.js';
import { CheatCode } from './CheatCode.js';

const CALL_SIGNS = ['Comet', 'Vega', 'Quasar', 'Halley', 'Orion', 'Lyra'];

export function Title() {
  const { settings, records, change, send, t } = useSession();
  const { name, players, difficulty, isCheating } = settings;
  const card = useRef<HTMLFormElement>(null);
  useMenuNavigation(card);
  const isTouch = useIsTouch();
  const seats = usePlayers();
  const hasPad = seats.devices.some(({ device }) => device === 'gamepad');
  const nextCallSign = CALL_SIGNS[(CALL_SIGNS.indexOf(name) + 1) % CALL_SIGNS.length];

  return (
    <div className="title">
      <header>
        <Parade />
        <h1 lang="en">Invaders</h1>
        <p className="hints">{t('tagline')}</p>
      </header>
      <form
        ref={card}
        className="rgi-surface menu"
        onSubmit={(event) => {
          event.preventDefault();
          send({ type: 'start', setup: { players, difficulty, isCheating } });
        }}
      >
        <div className="choices">
          {/* While this has the focus, M and the cheat code are only letters. A pad gets a keyboard. */}
          <input
            className="rgi-field"
            aria-label={t('yourName')}
            placeholder={t('yourName')}
            maxLength={10}
            value={name}
            onChange={(event) => change({ name: event.target.value })}
          />
          <Button onClick={() => change({ name: nextCallSign })}>{t('pickName')}</Button>
        </div>
        <div className="choices">
          {[1, 2].map((it) => (
            <Button key={it} aria-pressed={it === players} onClick={() => change({ players: it })}>
              {t(it === 1 ? 'onePlayer' : 'twoPlayers')}
            </Button>
          ))}
        </div>
        <div className="choices">
          {(Object.keys(DIFFICULTIES) as Difficulty[]).map((it) => (
            <Button
              key={it}
              aria-pressed={it === difficulty}
              onClick={() => change({ difficulty: it })}
            >
              {t(it)} <small>{livesOf(it, players)} ♥</small>
            </Button>
          ))}
        </div>
        <Button isMain type="submit">
          {t('start')}
        </Button>
        <div className="choices">
          <Button onClick={() => send({ type: 'fly' })}>{t('flight')}</Button>
          {players > 1 && hasPad && (
            <Button onClick={() => seats.swap(0, 1)}>{t('swapPads')}</Button>
          )}
          <LanguageChoice />
        </div>
      </form>
      <div className="advice">
        <div hidden={isTouch}>
          <CannonHints players={players} />
          <CheatCode />
        </div>
        <p className="hints" hidden={!isTouch}>
          {t('touchAdvice')}
        </p>
      </div>
      {records.best && <p className="hints">{t('best', records.best)}</p>}
    </div>
  );
}

function Parade() {
  const [pose, setPose] = useState(0);
  useGameLoop(({ tick }) => setPose((tick + 1) % 2), { hz: 2 });
  return (
    <div className="parade">
      {(['drone', 'moth', 'jelly', 'tank'] as const).map((figure) => (
        <Icon key={figure} figure={figure} pose={pose} color={COLORS[figure]} />
      ))}
    </div>
  );
}
