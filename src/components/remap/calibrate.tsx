import type { ReactNode } from 'react';
import { useUnmappedPads } from '../../react/screens/use-calibrator.js';
import { Button } from '../button.js';
import { CalibrationWizard } from '../calibration/calibration-wizard.js';
import { useWizardStrings } from '../calibration/strings.js';
import { Cover } from './dialog.js';
import { usePanel } from './panel-context.js';

/** Shows only while a pad whose layout is unknown, guessed or calibrated is connected. */
export function CalibrateOffer({ onAccept }: { onAccept: () => void }): ReactNode {
  const { strings } = usePanel();
  const pads = useUnmappedPads();
  const { title } = useWizardStrings(strings.calibration);
  if (!pads) return null;
  const texts = { calibrated: strings.calibratedPad, uncalibrated: strings.unmappedPad };
  return (
    <div className="rgi-remap-notice rgi-remap-setting" data-type={pads}>
      <span>{pads === 'guessed' ? title : texts[pads]}</span>
      <Button onClick={onAccept}>{strings.calibrate}</Button>
    </div>
  );
}

export function CalibrationDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { strings, player } = usePanel();
  return (
    <Cover topic="calibration">
      <CalibrationWizard
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the wizard's root is a section
        role="dialog"
        aria-modal
        player={player}
        strings={strings.calibration}
        onClose={onClose}
      />
    </Cover>
  );
}
