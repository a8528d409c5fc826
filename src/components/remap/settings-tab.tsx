import { useRef, type ChangeEvent, type ReactNode } from 'react';
import { MAX_PROFILE_SIZE } from '../../core/model/profile/format.js';
import type { GameSetting } from '../../core/model/profile/game-setting.js';
import type { PlayerSettings } from '../../core/model/profile/settings.js';
import { Button } from '../button.js';
import { download } from '../download.js';
import { ASSISTS } from './assists-tab.js';
import { GameSettingField } from './game-settings.js';
import { MeasureSticks } from './measure-sticks.js';
import { usePanel } from './panel-context.js';
import { PlayerSettingField } from './parts.js';

export function SettingsTab({
  own,
  onFile,
}: {
  own: readonly GameSetting[];
  onFile: (file: ArrayBuffer | string) => void;
}): ReactNode {
  const { remap, t } = usePanel();
  const picker = useRef<HTMLInputElement>(null);

  async function importFile({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    // One byte over the limit is enough to refuse it, however large the file is.
    const start = target.files?.[0]?.slice(0, MAX_PROFILE_SIZE + 1);
    const bytes = await start?.arrayBuffer().catch(() => '');
    target.value = '';
    if (bytes !== undefined) onFile(bytes);
  }

  return (
    <div className="rgi-remap-settings">
      {own.map((setting) => (
        <GameSettingField key={setting.name} setting={setting} />
      ))}
      {(Object.keys(remap.settings) as (keyof PlayerSettings)[]).map(
        (name) => !ASSISTS.includes(name) && <PlayerSettingField key={name} name={name} />,
      )}
      <MeasureSticks />
      <div className="rgi-remap-setting">
        <span>{t('profile')}</span>
        <div className="rgi-actions">
          <Button
            disabled={remap.loading}
            onClick={() => download(t('fileName'), remap.exportProfile())}
          >
            {t('exportProfile')}
          </Button>
          <Button onClick={() => picker.current?.click()}>{t('importProfile')}</Button>
          <input
            ref={picker}
            type="file"
            accept=".json,application/json"
            hidden
            aria-label={t('importProfile')}
            onChange={(event) => void importFile(event)}
          />
        </div>
      </div>
    </div>
  );
}
