import type { ReactNode } from 'react';
import { menuActions } from '../../core/model/maps/menu-actions.js';
import type { PlayerSettings } from '../../core/model/profile/settings.js';
import { switchHoldTime } from '../../react/screens/use-switch-hold.js';
import { usePrompt } from '../../react/use-action-prompt.js';
import { actionName, bindingName, usePanel } from './panel-context.js';
import { Choice, PlayerSettingField, SettingField } from './parts.js';
import { useSinglePress } from './use-single-press.js';

/** The player's settings that are on this tab, and not on Settings. */
export const ASSISTS: readonly (keyof PlayerSettings)[] = [
  'scanning',
  'scanInterval',
  'menuRepeat',
  'timeScale',
  'debounce',
  'pressPoint',
];

const REPEAT_WAITS = [400, 700, 1000, 1500, 2000, 3000];

/** A list, since "never" lies beyond the longest wait and is stored as 0. */
function MenuRepeat(): ReactNode {
  const { remap, t } = usePanel();
  const { menuRepeat } = remap.settings;
  const waits = [...new Set([...REPEAT_WAITS, menuRepeat])].filter(Boolean).sort((a, b) => a - b);
  return (
    <Choice
      label={t('setting.menuRepeat')}
      value={`${menuRepeat}`}
      choices={[
        ...waits.map((ms) => [`${ms}`, `${t.number(ms)} ${t('unit.ms')}`] as const),
        ['0', t('never')],
      ]}
      onChange={(ms) => remap.setSettings({ menuRepeat: +ms })}
    />
  );
}

function ScanningHint(): ReactNode {
  const panel = usePanel();
  const { remap, t, player, usesPad } = panel;
  const options = { player, device: usesPad ? 'gamepad' : 'keyboard' };
  const confirm = bindingName(panel, usePrompt(menuActions, 'confirm', options).binding ?? null);
  const next = bindingName(panel, usePrompt(menuActions, 'nextControl', options).binding ?? null);
  return (
    <p className="rgi-muted">
      {remap.settings.scanning === 'switch' && `${t('scanning.switches', { next, confirm })} `}
      {t('scanning.hold', { confirm, seconds: switchHoldTime(remap.settings) / 1000 })}
    </p>
  );
}

export function AssistsTab(): ReactNode {
  const panel = usePanel();
  const { remap, t, usesPad } = panel;
  const device = usesPad ? 'gamepad' : 'keyboard';
  const setSinglePress = useSinglePress(device);
  return (
    <div className="rgi-remap-settings">
      <div className="rgi-remap-noted">
        <PlayerSettingField name="scanning" />
        <ScanningHint />
      </div>
      {remap.settings.scanning === 'timer' && <PlayerSettingField name="scanInterval" />}
      <MenuRepeat />
      <PlayerSettingField name="timeScale" />
      <PlayerSettingField name="debounce" />
      <PlayerSettingField name="pressPoint" />
      {remap.groups
        .flatMap(({ actions }) => actions)
        .filter(({ settings }) => settings[device]!.singlePress !== undefined)
        .map((action) => (
          <SettingField
            key={`${action.map}/${action.action}`}
            name="singlePress"
            label={t('singlePressFor', { action: actionName(panel, action) })}
            value={action.settings[device]!.singlePress}
            onChange={(isOn) => setSinglePress(action, !!isOn)}
          />
        ))}
    </div>
  );
}
