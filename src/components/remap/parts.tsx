import { useId, type ReactNode } from 'react';
import type { Binding } from '../../core/actions/types.js';
import type { PlayerBinding } from '../../core/remap/types.js';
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

export function Slider({
  label,
  value,
  range: [min, max, step],
  onChange,
}: SliderProps): ReactNode {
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

export function Switch({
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
