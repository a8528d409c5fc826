import type { LayoutName, Target } from '../../core/model/calibration/layouts.js';
import { controlLabel, type LabelStyle } from '../../core/model/labels/labels.js';
import { CALIBRATION } from '../../core/model/texts/calibration.js';
import { useLocalization, useTexts } from '../../react/locale/context.js';

/** What browsers add to a pad's name in its id, or put there when it has none. */
const NOT_THE_NAME =
  /^[\da-f]{1,4}-[\da-f]{1,4}-|\([^(]*(Vendor:|STANDARD|XInput)[^(]*\)$|Extended Gamepad$|Unknown Gamepad|^xinput$/gi;

/** The wizard's texts, with the names of the devices and of the controls that it asks for. */
export function useWizardTexts() {
  const t = useTexts('calibration', CALIBRATION);
  const { controlNames } = useLocalization();
  const style: LabelStyle = { family: 'generic', apple: false, layout: new Map(), ...controlNames };
  return {
    t,
    deviceName: (id: string) => {
      const name = id.replace(NOT_THE_NAME, '').replace(/\s+/g, ' ').trim() || t('unnamed');
      return t.find('device', { id, name }) ?? name;
    },
    targetName: (target: Target, layout: LayoutName) =>
      t.find(`${layout}.${target}`) ??
      t.find(`target.${target}`) ??
      controlLabel(`Pad.${target}`, style),
  };
}
