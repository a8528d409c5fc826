import { useRef, type ChangeEvent, type ReactNode } from 'react';
import { MAX_PROFILE_SIZE } from '../../core/profile/format.js';
import type { PlayerSettings } from '../../core/profile/settings.js';
import { Button } from '../button.js';
import { download } from '../download.js';
import { usePanel } from './panel-context.js';
import { Slider } from './parts.js';

const FAMILIES = ['auto', 'xbox', 'playstation', 'nintendo', 'generic'] as const;

export function SettingsTab(): ReactNode {
  const { remap, strings } = usePanel();
  const { settings, setSettings } = remap;
  const picker = useRef<HTMLInputElement>(null);

  async function importFile({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    // One byte over the limit is enough to refuse it, however large the file is.
    const start = target.files?.[0]?.slice(0, MAX_PROFILE_SIZE + 1);
    const bytes = await start?.arrayBuffer().catch(() => '');
    target.value = '';
    if (bytes !== undefined) remap.importProfile(bytes);
  }

  return (
    <div className="rgi-remap-settings">
      <Slider
        label={strings.setting('rumble')}
        value={settings.rumble}
        range={[0, 1, 0.05]}
        onChange={(rumble) => setSettings({ rumble })}
      />
      <Slider
        label={strings.setting('timeScale')}
        value={settings.timeScale}
        range={[0.5, 4, 0.25]}
        onChange={(timeScale) => setSettings({ timeScale })}
      />
      <label className="rgi-remap-setting">
        <span>{strings.setting('padFamily')}</span>
        <select
          className="rgi-field"
          value={settings.padFamily}
          onChange={(event) =>
            setSettings({ padFamily: event.target.value as PlayerSettings['padFamily'] })
          }
        >
          {FAMILIES.map((family) => (
            <option key={family} value={family}>
              {strings.family(family)}
            </option>
          ))}
        </select>
      </label>
      <div className="rgi-remap-setting">
        <span>{strings.profile}</span>
        <div className="rgi-actions">
          <Button onClick={() => download(strings.fileName, remap.exportProfile())}>
            {strings.exportProfile}
          </Button>
          <Button onClick={() => picker.current?.click()}>{strings.importProfile}</Button>
          <input
            ref={picker}
            type="file"
            accept=".json,application/json"
            hidden
            aria-label={strings.importProfile}
            onChange={(event) => void importFile(event)}
          />
        </div>
      </div>
    </div>
  );
}
