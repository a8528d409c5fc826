import type { MouseEvent, ReactNode } from 'react';
import { Button } from '../button.js';
import { focusTab } from './guards.js';
import { useLaterParts } from './on-demand.js';
import { usePanel } from './panel-context.js';

/** The diagram goes below the actions, which it would otherwise push out of view. */
export function GamepadPicture(): ReactNode {
  const { remap, player, t } = usePanel();
  const { part: parts, hasFailed, retry } = useLaterParts();
  return (
    <>
      {parts && (
        <parts.ControllerDiagram maps={remap.groups.map(({ map }) => map)} player={player} />
      )}
      {hasFailed && (
        <div className="rgi-remap-notice rgi-remap-setting" data-type="not-loaded" role="alert">
          <span>
            {t('part.failed')} {t('part.hint')}
          </span>
          <Button onClick={(event: MouseEvent) => (focusTab(event), retry())}>
            {t('part.retry')}
          </Button>
        </div>
      )}
    </>
  );
}
