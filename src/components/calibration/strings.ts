import type { LayoutName, Target } from '../../core/model/calibration/layouts.js';
import { controlLabel, type LabelStyle } from '../../core/model/labels/labels.js';
import { CALIBRATION } from '../../core/model/texts/calibration.js';
import { useLocalization, useTexts } from '../../react/locale/context.js';
import { withGiven, type PlainKey } from '../given-strings.js';

interface CalibrationCallbacks {
  /** The browser's `id` for a device, without its vendor and product numbers. */
  device: (id: string) => string;
  layout: (name: LayoutName) => string;
  layoutHint: (name: LayoutName) => string;
  /** `step` counts from 1. */
  progress: (step: number, total: number) => string;
  target: (target: Target, layout: LayoutName) => string;
  axis: (index: number, isPositive: boolean) => string;
  taken: (target: string) => string;
}

/** What a whole translation must have. No key may join these, since games have written such. */
// prettier-ignore
type RequiredCalibrationKey =
  | 'title' | 'close' | 'noDevice' | 'calibrated' | 'uncalibrated' | 'forget' | 'choose'
  | 'push' | 'pushAxis' | 'release' | 'unplugged' | 'review' | 'reviewHint' | 'back'
  | 'skip' | 'finish' | 'cancel' | 'save';

export type WizardStrings = Record<PlainKey<typeof CALIBRATION, CalibrationCallbacks>, string> &
  CalibrationCallbacks;

/** Every text of the calibration wizard. */
export type CalibrationStrings = Record<RequiredCalibrationKey, string> &
  CalibrationCallbacks &
  Partial<WizardStrings>;

/** The locale's texts under the game's own. */
export function useWizardStrings(given: Partial<CalibrationStrings> | undefined): WizardStrings {
  const t = useTexts('calibration', CALIBRATION);
  const { localName } = useLocalization();
  const style: LabelStyle = { family: 'generic', apple: false, layout: new Map(), localName };
  const callbacks: CalibrationCallbacks = {
    device: (id) => id.replace(/^[\da-f]{1,4}-[\da-f]{1,4}-|\s*\(Vendor:.*\)$/gi, ''),
    layout: (name) => t(`layout.${name}`),
    layoutHint: (name) => t(`hint.${name}`),
    progress: (step, total) => t('progress', { step, total }),
    target: (target, layout) =>
      t.find(`${layout}.${target}`) ??
      t.find(`target.${target}`) ??
      controlLabel(`Pad.${target}`, style),
    axis: (number, isPositive) => t('axis', { number, sign: isPositive ? '+' : '−' }),
    taken: (target) => t('taken', { target }),
  };
  return withGiven(CALIBRATION, t, callbacks, given);
}
