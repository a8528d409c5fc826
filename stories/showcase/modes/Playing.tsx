import { useEffect } from 'react';
import { ActionPrompt, useActionMap, useInputManager } from 'react-game-input';
import { cannonMap, menu } from '../controls.js';
import { CannonHints } from '../parts/Hints.js';
import { TouchControls } from '../parts/TouchControls.js';
import { useSession } from '../session.js';

export function Playing({ players }: { players: number }) {
  const { send, t } = useSession();
  const manager = useInputManager();
  const map = cannonMap(players);

  useActionMap(menu, { onPress: { pause: () => send({ type: 'pause' }) } });
  useEffect(
    () => manager.on('focus', ({ focused }) => focused || send({ type: 'pause' })),
    [manager, send],
  );

  return (
    <>
      <div>
        <CannonHints players={players} />
      </div>
      <p className="hints">
        <span>
          <ActionPrompt map={menu} action="pause" /> {t('pause')}
        </span>
      </p>
      <TouchControls map={map} />
    </>
  );
}
