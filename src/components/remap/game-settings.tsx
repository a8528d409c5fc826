import type { ReactNode } from 'react';
import { toWords } from '../../core/model/labels/labels.js';
import type { GameSetting } from '../../core/model/profile/game-setting.js';
import { siblingLabels } from '../../react/locale/sibling-labels.js';
import { useSetting } from '../../react/use-setting.js';
import { usePanel } from './panel-context.js';
import { Field } from './parts.js';

/** One of the game's own settings. */
export function GameSettingField({ setting }: { setting: GameSetting }): ReactNode {
  const { remap, player, label, t } = usePanel();
  const [value] = useSetting(setting, { player });
  const { name, min = 0, max = 0, step = max - min > 10 ? 1 : (max - min) / 100 } = setting;
  const own = setting.choices ?? [];
  const texts = siblingLabels(label, `options.${name}`, own);
  const choices = own.map(([choice], index) => [choice, texts[index]!] as const);
  return (
    <Field
      label={label(`settings.${name}`, setting.label ?? toWords(name))}
      value={value}
      range={[min, max, step]}
      unit={
        setting.unit
          ? label(`units.${setting.unit}`, t.find(`unit.${setting.unit}`) ?? setting.unit)
          : ''
      }
      choices={choices}
      onChange={(next) => remap.setSetting(setting, next)}
    />
  );
}
