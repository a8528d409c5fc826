import type { ReactNode } from 'react';
import { laterParts } from '#later-parts';
import { useLater } from '../../react/internal/use-later.js';
import { Button } from '../button.js';
import { Dialog } from './dialog.js';
import type { LaterParts } from './later-parts.js';
import { usePanel } from './panel-context.js';

/** Fetches the wizard, the diagram and the touch editor. */
export const useLaterParts = () => useLater(laterParts);

/** Shows a dialog of the later parts. Until they are there, it says so in a dialog of its own. */
export function LaterDialog({
  onClose,
  children,
}: {
  onClose: () => void;
  children: (parts: LaterParts) => ReactNode;
}): ReactNode {
  const { t } = usePanel();
  const { part: parts, hasFailed, retry } = useLaterParts();
  if (parts) return children(parts);
  return (
    <Dialog
      // A new dialog is read out, and moves the focus to its button.
      key={`${hasFailed}`}
      topic="loading"
      title={t(hasFailed ? 'part.failed' : 'part.loading')}
      description={hasFailed && <p>{t('part.hint')}</p>}
    >
      {hasFailed && (
        <Button variant="primary" data-autofocus="" onClick={retry}>
          {t('part.retry')}
        </Button>
      )}
      <Button onClick={onClose}>{t('cancel')}</Button>
    </Dialog>
  );
}
