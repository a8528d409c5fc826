import { useEffect, useState, type ReactNode } from 'react';
import { laterParts } from '#later-parts';
import { Button } from '../button.js';
import { Dialog } from './dialog.js';
import type { LaterParts } from './later-parts.js';
import { usePanel } from './panel-context.js';

let loaded = typeof laterParts === 'function' ? undefined : laterParts;

/** Fetches the wizard, the diagram and the touch editor. A failure leaves `loaded` empty. */
export async function loadLaterParts(): Promise<void> {
  if (typeof laterParts === 'function') loaded ??= await laterParts().catch(() => loaded);
}

/** Unlike `lazy`, this can try again, and a failure does not reach the game's error boundary. */
export function useLaterParts() {
  const [state, setState] = useState({ parts: loaded, hasFailed: false });
  const load = () =>
    void loadLaterParts().then(() => setState({ parts: loaded, hasFailed: !loaded }));
  const isMissing = !state.parts;
  useEffect(() => {
    if (isMissing) load();
  }, [isMissing]);
  return { ...state, retry: load };
}

/** Shows a dialog of the later parts. Until they are there, it says so in a dialog of its own. */
export function LaterDialog({
  onClose,
  children,
}: {
  onClose: () => void;
  children: (parts: LaterParts) => ReactNode;
}): ReactNode {
  const { t } = usePanel();
  const { parts, hasFailed, retry } = useLaterParts();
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
