import { useId, type ReactNode } from 'react';
import type { Binding } from '../../core/model/maps/types.js';
import { SETTINGS, type PlayerSettings } from '../../core/model/profile/settings.js';
import type { PlayerBinding } from '../../core/model/remap/types.js';
import { BindingGlyphs } from '../prompts/binding-glyphs.js';
import { usePanel } from './panel-context.js';

export function Glyphs({ binding }: { binding: PlayerBinding }): ReactNode {
  return (
    <span className="rgi-prompt">
      <BindingGlyphs binding={binding as Binding} style={usePanel().style} />
    </span>
  );
}

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [min: number, max: number, step: number];
  readonly onChange: (value: number) => void;
}

function Slider({ label, value, range: [min, max, step], onChange }: SliderProps): ReactNode {
  const id = useId();
  const text = usePanel().strings.amount(value);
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

function Switch({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}): ReactNode {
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

interface SettingFieldProps {
  readonly name: keyof typeof SETTINGS;
  readonly label: string;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

/** A slider, a list or a switch, as the table of settings describes it. */
export function SettingField({ name, label, value, onChange }: SettingFieldProps): ReactNode {
  const { strings } = usePanel();
  const { range, choices } = SETTINGS[name];
  if (range)
    return <Slider label={label} value={value as number} range={range} onChange={onChange} />;
  if (!choices) return <Switch label={label} value={value as boolean} onChange={onChange} />;
  return (
    <label className="rgi-remap-setting">
      <span>{label}</span>
      <select
        className="rgi-field"
        value={value as string}
        onChange={(event) => onChange(event.target.value)}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {strings.family(choice as PlayerSettings['padFamily'])}
          </option>
        ))}
      </select>
    </label>
  );
}
