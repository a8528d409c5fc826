import { useState } from 'react';
import { useLastDevice, useSequence } from 'react-game-input';
import { useSession } from '../session.js';

/** Listens for the code, and lights its steps up as they are entered. */
export function CheatCode() {
  const { settings, change, emit, t } = useSession();
  const [matched, setMatched] = useState(0);
  const isPad = useLastDevice().device === 'gamepad';

  useSequence(
    [
      ['Char.u', 'Pad.LeftBumper'],
      ['Char.f', 'Pad.RightBumper'],
      ['Char.o', 'Pad.North'],
    ],
    () => {
      change({ isCheating: !settings.isCheating });
      emit({ type: 'cheat' });
    },
    { gap: 1500, onProgress: setMatched },
  );

  if (settings.isCheating) return <p className="cheat is-on">{t('cheatOn')}</p>;
  const steps = isPad ? [t('leftBumper'), t('rightBumper'), t('topButton')] : ['U', 'F', 'O'];
  return (
    <p className="cheat">
      {t(isPad ? 'cheatByPad' : 'cheatByKeys')}
      <span className="cheat" dir="auto">
        {steps.map((step, i) => (
          <b key={step} className={i < matched ? 'is-on' : undefined}>
            {step}
          </b>
        ))}
      </span>
    </p>
  );
}
