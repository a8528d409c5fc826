import { useState, type ReactNode } from 'react';
import { deviceGroupOf } from '../../core/model/maps/bindings.js';
import type { Preset } from '../../core/model/remap/presets.js';
import type { RemapAction } from '../../core/model/remap/types.js';
import { Button } from '../button.js';
import { ActionGroup } from './action-row.js';
import { actionName, bindingName, usePanel } from './panel-context.js';

/** A list of more actions than this gets a search field. */
const LONG_LIST = 10;

/** Ignores case and accents. */
const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const searchFor = (text: string) => ({ text, found: new Set<string>() });

const mentions = ({ bindings }: Preset, device: string) =>
  Object.values(bindings).some((list) =>
    list!.some((binding) => deviceGroupOf(binding) === device),
  );

export function DeviceTab({
  device,
  presets,
}: {
  device: string;
  presets: readonly Preset[];
}): ReactNode {
  const panel = usePanel();
  const { remap, t } = panel;
  // A row that was found by its binding stays when it is rebound, since it has the focus.
  const [search, setSearch] = useState(() => searchFor(''));
  const listed = remap.groups.map((group) => ({
    ...group,
    actions: group.actions.filter(({ kind }) => kind !== 'point'),
  }));
  const isLong = listed.flatMap(({ actions }) => actions).length > LONG_LIST;
  const isFound = (action: RemapAction) => {
    const bound = action.slots[device]!.map(
      ({ binding }) => binding && bindingName(panel, binding),
    );
    const words = fold([actionName(panel, action), ...bound].join('\n'));
    const key = `${action.map}/${action.action}`;
    if (words.includes(fold(search.text.trim()))) search.found.add(key);
    return search.found.has(key);
  };
  const groups = listed
    .map((group) => ({ ...group, actions: group.actions.filter(isFound) }))
    .filter(({ actions }) => actions.length);
  const labels = [
    ...new Set(presets.filter((preset) => mentions(preset, device)).map(({ label }) => label)),
  ];

  return (
    <>
      {(isLong || labels.length > 0) && (
        <div className="rgi-remap-tools">
          {isLong && (
            <input
              className="rgi-field"
              type="search"
              aria-label={t('search')}
              placeholder={t('search')}
              value={search.text}
              onChange={(event) => setSearch(searchFor(event.target.value))}
            />
          )}
          {labels.length > 0 && (
            <div>
              <span className="rgi-muted">{t('presets')}</span>
              {labels.map((label) => (
                <Button
                  key={label}
                  onClick={() =>
                    remap.applyPreset(
                      presets.filter((preset) => preset.label === label),
                      { device },
                    )
                  }
                >
                  {panel.label(`presets.${label}`, label)}
                </Button>
              ))}
            </div>
          )}
        </div>
      )}
      {groups.map((group) => (
        <ActionGroup key={group.map.id} {...group} device={device} />
      ))}
      {!groups.length && <p className="rgi-muted rgi-remap-empty">{t('noMatches')}</p>}
    </>
  );
}
