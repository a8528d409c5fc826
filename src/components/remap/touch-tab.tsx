import type { ReactNode } from 'react';
import { TOUCH } from '../../core/model/texts/touch.js';
import { useTexts } from '../../react/locale/context.js';
import { Button } from '../button.js';

export function TouchTab({ onEdit }: { onEdit: (() => void) | undefined }): ReactNode {
  const t = useTexts('touch', TOUCH);
  if (!onEdit) return <p className="rgi-muted rgi-remap-empty">{t('nothingToEdit')}</p>;
  return (
    <div className="rgi-touch-offer">
      <svg viewBox="0 0 120 60" aria-hidden>
        <rect x="1" y="1" width="118" height="58" rx="9" />
        <circle cx="25" cy="38" r="13" />
        <circle cx="25" cy="38" r="5" data-lit="" />
        <circle cx="102" cy="43" r="8" strokeDasharray="2 3" />
        <circle cx="84" cy="25" r="8" data-lit="" />
      </svg>
      <p className="rgi-muted">{t('intro')}</p>
      <Button
        variant="primary"
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => {
          // Safari does not focus a clicked button, and the editor gives the focus back to it.
          currentTarget.focus();
          onEdit();
        }}
      >
        {t('edit')}
      </Button>
    </div>
  );
}
