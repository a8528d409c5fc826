import { useId, type ReactNode } from 'react';
import { menuActions } from '../../core/model/maps/menu-actions.js';
import type { Binding } from '../../core/model/maps/types.js';
import type { SettingValue } from '../../core/model/profile/game-setting.js';
import { SETTINGS, type PlayerSettings } from '../../core/model/profile/settings.js';
import type { PlayerBinding } from '../../core/model/remap/types.js';
import { usePrompt } from '../../react/use-action-prompt.js';
import { BindingGlyphs } from '../prompts/binding-glyphs.js';
import { usePanel } from './panel-context.js';

export function Glyphs({ binding }: { binding: PlayerBinding }): ReactNode {
  return (
    <span className="rgi-prompt">
      <BindingGlyphs binding={binding as Binding} style={usePanel().style} />
    </span>
  );
}

/** What one of the menus' own actions is bound to, on the device in use. */
export function MenuGlyphs({ action }: { action: keyof typeof menuActions.actions }): ReactNode {
  const { player, usesPad } = usePanel();
  const { binding } = usePrompt(menuActions, action, {
    player,
    device: usesPad ? 'gamepad' : 'keyboard',
  });
  return binding ? <Glyphs binding={binding} /> : null;
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface SliderProps {
  readonly range: readonly [min: number, max: number, step: number];
  /** What follows the number. Without one it is a percentage. */
  readonly unit: string | undefined;
}

function Slider(props: FieldProps<number> & SliderProps): ReactNode {
  const {
    label,
    value,
    range: [min, max, step],
    unit,
    onChange,
  } = props;
  const id = useId();
  const { t } = usePanel();
  const text =
    unit === undefined
      ? (t.find('amount', { value }) ?? t.percent(value))
      : `${t.number(value)} ${unit}`.trim();
  return (
    <div className="rgi-remap-setting">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={text}
        onChange={(event) => onChange(+event.target.value)}
      />
      <span aria-hidden>{text}</span>
    </div>
  );
}

function Switch({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <label className="rgi-remap-setting">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}

interface Choices {
  readonly choices: readonly (readonly [value: string, label: string])[];
}

export function Choice({ choices, value, ...props }: FieldProps<string> & Choices): ReactNode {
  return (
    <label className="rgi-remap-setting">
      <span>{props.label}</span>
      <select
        className="rgi-field"
        value={value}
        onChange={(event) => props.onChange(event.target.value)}
      >
        {choices.map(([choice, label]) => (
          <option key={choice} value={choice}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A slider, a switch or a list, by the type of its value. */
export function Field({
  value,
  ...props
}: FieldProps<SettingValue> & SliderProps & Choices): ReactNode {
  if (typeof value === 'number') return <Slider {...props} value={value} />;
  if (typeof value === 'boolean') return <Switch {...props} value={value} />;
  return <Choice {...props} value={value} />;
}

/** The field of a built-in setting, as the table of settings describes it. */
export function SettingField({
  name,
  value,
  ...props
}: FieldProps<unknown> & { readonly name: keyof typeof SETTINGS }): ReactNode {
  const { t } = usePanel();
  const { range = [0, 1, 1], choices = [], unit } = SETTINGS[name];
  return (
    <Field
      {...props}
      value={value as SettingValue}
      range={range}
      unit={unit && t(`unit.${unit}`)}
      choices={choices.map((choice) => [
        choice,
        t.find(`${name === 'padFamily' ? 'family' : name}.${choice}`)!,
      ])}
    />
  );
}

export function PlayerSettingField({ name }: { name: keyof PlayerSettings }): ReactNode {
  const { remap, t } = usePanel();
  return (
    <SettingField
      name={name}
      label={t(`setting.${name}`)}
      value={remap.settings[name]}
      onChange={(value) => remap.setSettings({ [name]: value })}
    />
  );
}
