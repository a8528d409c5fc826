import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { useMedia } from '../../react/screens/use-media.js';
import { Button } from '../button.js';
import { focusTab } from './guards.js';
import { useLaterParts } from './on-demand.js';
import { usePanel } from './panel-context.js';

/** How long, in milliseconds, the actions stay out of sight for a diagram that is still loading. */
const MOST_WAIT = 300;

/**
 * Puts the diagram above a tab's actions. It goes below them where it would push them out of view,
 * and when it comes so late that it would move them.
 */
export function WithDiagram({ children }: { children: ReactNode }): ReactNode {
  const { remap, player, t } = usePanel();
  const { part: parts, hasFailed, retry } = useLaterParts();
  const [isLate, setLate] = useState(false);
  const isAbove = useMedia('(min-width: 720px) and (min-height: 800px)') && !isLate;
  const isWaiting = isAbove && !parts;
  useEffect(() => {
    const timer = isWaiting ? setTimeout(() => setLate(true), MOST_WAIT) : undefined;
    return () => clearTimeout(timer);
  }, [isWaiting]);

  const diagram = parts && (
    <parts.ControllerDiagram maps={remap.groups.map(({ map }) => map)} player={player} />
  );
  return (
    <>
      {isWaiting ? <span className="rgi-remap-wait" hidden /> : isAbove && diagram}
      {children}
      {!isAbove && diagram}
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
