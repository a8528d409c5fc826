import { useId, type ReactNode } from 'react';
import { useStickMeasure } from '../../react/screens/use-stick-measure.js';
import { useGamepads } from '../../react/use-gamepad.js';
import { Button } from '../button.js';
import { usePanel } from './panel-context.js';

/** Offers to set both dead zones from the sticks at rest, while a pad is connected. */
export function MeasureSticks(): ReactNode {
  const { remap, t, player } = usePanel();
  const id = useId();
  const [status, start] = useStickMeasure(player, remap.setSettings);
  if (!useGamepads().length) return null;
  return (
    <div className="rgi-remap-setting" data-measure={status}>
      <span id={id} aria-live="polite">
        {t(`measure.${status}`)}
      </span>
      <Button aria-describedby={id} onClick={start}>
        {t('measure.start')}
      </Button>
    </div>
  );
}
