import type { ReactNode } from 'react';
import { flag } from '../attributes.js';
import { Button } from '../button.js';
import { Dialog } from './dialog.js';
import { statusOf } from './messages.js';
import { usePanel } from './panel-context.js';
import { Glyphs, MenuGlyphs } from './parts.js';

export function Status(): ReactNode {
  const { text, isWarning } = statusOf(usePanel());
  return (
    <output className="rgi-remap-status" data-warning={flag(isWarning)}>
      {text}
    </output>
  );
}

export function ResetDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { remap, t } = usePanel();
  return (
    <Dialog topic="reset" title={t('resetAllTitle')} description={<p>{t('resetAllQuestion')}</p>}>
      <Button variant="primary" data-autofocus="" onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button
        variant="danger"
        onClick={() => {
          onClose();
          remap.resetAll();
        }}
      >
        {t('resetAll')}
      </Button>
    </Dialog>
  );
}

export function Footer({
  hasSlots,
  onResetAll,
}: {
  hasSlots: boolean;
  onResetAll: () => void;
}): ReactNode {
  const { remap, t, usesPad } = usePanel();
  return (
    <div className="rgi-remap-footer">
      {hasSlots && (
        <span className="rgi-remap-hints" aria-hidden>
          <MenuGlyphs action="confirm" /> {t('rebind')}
          <Glyphs binding={usesPad ? 'Pad.West' : 'Delete'} /> {t('clear')}
        </span>
      )}
      <Button disabled={!remap.canUndo} onClick={remap.undo}>
        {t('undo')}
      </Button>
      <Button onClick={onResetAll}>{t('resetAll')}</Button>
    </div>
  );
}
