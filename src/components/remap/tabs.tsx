import type { ReactNode } from 'react';
import { toWords } from '../../core/model/labels/labels.js';
import { flag } from '../attributes.js';
import { usePanel } from './panel-context.js';
import { MenuGlyphs } from './parts.js';

// A device's tab has its name in lower case, so these names are free.
export const SETTINGS_TAB = 'Settings';
export const ASSISTS_TAB = 'Assists';

export function Tabs({
  id,
  devices,
  tab,
  onSelect,
}: {
  id: string;
  devices: readonly string[];
  tab: string;
  onSelect: (tab: string) => void;
}): ReactNode {
  const { t, usesPad } = usePanel();
  const titles = new Map([
    [SETTINGS_TAB, t('settingsTab')],
    [ASSISTS_TAB, t('assistsTab')],
  ]);
  return (
    <div className="rgi-remap-tabs">
      {usesPad && <MenuGlyphs action="previousTab" />}
      <div role="tablist" aria-labelledby={id}>
        {[...devices, ASSISTS_TAB, SETTINGS_TAB].map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`${id}-tab-${name}`}
            aria-selected={name === tab}
            aria-controls={`${id}-page`}
            tabIndex={name === tab ? 0 : -1}
            data-autofocus={flag(name === tab)}
            onClick={() => onSelect(name)}
          >
            {titles.get(name) ?? t.find(`device.${name}`) ?? toWords(name)}
          </button>
        ))}
      </div>
      {usesPad && <MenuGlyphs action="nextTab" />}
    </div>
  );
}
