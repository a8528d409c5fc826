import type { ReactNode } from 'react';
import { useUnmappedPads } from '../../react/screens/use-unmapped-pads.js';
import { Button } from '../button.js';
import { Cover } from './dialog.js';
import { LaterDialog } from './on-demand.js';
import { usePanel } from './panel-context.js';

/** Shows only while a pad whose layout is unknown, guessed or calibrated is connected. */
export function CalibrateOffer({ onAccept }: { onAccept: () => void }): ReactNode {
  const { t } = usePanel();
  const pads = useUnmappedPads();
  if (!pads) return null;
  return (
    <div className="rgi-remap-notice rgi-remap-setting" data-type={pads}>
      <span>{t(pads === 'uncalibrated' ? 'unmappedPad' : `${pads}Pad`)}</span>
      <Button onClick={onAccept}>{t('calibrate')}</Button>
    </div>
  );
}

export function CalibrationDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { player } = usePanel();
  return (
    <LaterDialog onClose={onClose}>
      {({ CalibrationWizard }) => (
        <Cover topic="calibration">
          <CalibrationWizard
            // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the wizard's root is a section
            role="dialog"
            aria-modal
            player={player}
            onClose={onClose}
          />
        </Cover>
      )}
    </LaterDialog>
  );
}
