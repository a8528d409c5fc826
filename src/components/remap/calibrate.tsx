import type { ReactNode } from 'react';
import { CALIBRATION } from '../../core/model/texts/calibration.js';
import { useTexts } from '../../react/locale/context.js';
import { useUnmappedPads } from '../../react/screens/use-calibrator.js';
import { Button } from '../button.js';
import { CalibrationWizard } from '../calibration/calibration-wizard.js';
import { Cover } from './dialog.js';
import { usePanel } from './panel-context.js';

/** Shows only while a pad whose layout is unknown, guessed or calibrated is connected. */
export function CalibrateOffer({ onAccept }: { onAccept: () => void }): ReactNode {
  const { t } = usePanel();
  const pads = useUnmappedPads();
  const title = useTexts('calibration', CALIBRATION)('title');
  if (!pads) return null;
  const texts = { calibrated: t('calibratedPad'), uncalibrated: t('unmappedPad') };
  return (
    <div className="rgi-remap-notice rgi-remap-setting" data-type={pads}>
      <span>{pads === 'guessed' ? title : texts[pads]}</span>
      <Button onClick={onAccept}>{t('calibrate')}</Button>
    </div>
  );
}

export function CalibrationDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { player } = usePanel();
  return (
    <Cover topic="calibration">
      <CalibrationWizard
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the wizard's root is a section
        role="dialog"
        aria-modal
        player={player}
        onClose={onClose}
      />
    </Cover>
  );
}
