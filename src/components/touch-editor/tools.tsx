import type { ReactNode } from 'react';
import { PLACEMENT_RANGES, type ControlLayout } from '../../core/model/profile/touch-layout.js';
import { Button } from '../button.js';
import type { EditableControl } from '../touch/editing.js';
import type { Room } from '../touch/use-room.js';
import { mirrored, pointOf, positionAt, resized, sharesOf, travelOf } from './geometry.js';
import type { LayoutEditor } from './use-editor.js';

function Toggle(props: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): ReactNode {
  return (
    <label className="rgi-touch-toggle">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={(event) => props.onChange(event.target.checked)}
      />
      {props.label}
    </label>
  );
}

/** Everything that a drag does and more, as fields that a keyboard, a pad or a screen reader can work. */
export function LayoutTools({
  editor,
  chosen,
  room,
}: {
  editor: LayoutEditor;
  chosen: EditableControl;
  room: Room;
}): ReactNode {
  const { t, controls, change, changeAll } = editor;
  const { placement, address } = chosen;
  const shares = sharesOf(chosen, room);
  const isButton = (control: EditableControl) => control.address.variant === 'button';
  const along = (axis: 'x' | 'y') => (share: number) =>
    positionAt(chosen, room, {
      ...pointOf(chosen, room),
      [axis]: share * travelOf(chosen, room)[axis],
    });
  const slider = (
    name: 'left' | 'top' | 'scale' | 'opacity',
    value: number,
    [min, max]: readonly [number, number],
    step: number,
    toChanges: (value: number) => Partial<ControlLayout>,
  ) => (
    <label className="rgi-touch-slider">
      <span>{t(name)}</span>
      <span aria-hidden>{t.percent(value)}</span>
      <input
        type="range"
        // The control must move the way that the slider does, whichever way the language runs.
        dir={name === 'left' ? 'ltr' : undefined}
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={t.percent(value)}
        onChange={(event) => change(chosen, toChanges(+event.target.value), name)}
      />
    </label>
  );

  return (
    <>
      <div className="rgi-touch-fields">
        <select
          className="rgi-field"
          aria-label={t('control')}
          value={chosen.key}
          onChange={(event) => editor.choose(event.target.value)}
        >
          {controls.map((control) => (
            <option key={control.key} value={control.key}>
              {control.label}
            </option>
          ))}
        </select>
        {address.variant === 'stick' ? (
          <Toggle
            label={t('floating')}
            isOn={placement.floating}
            onChange={(floating) => change(chosen, { floating })}
          />
        ) : isButton(chosen) && controls.filter(isButton).length > 1 ? (
          <Toggle
            label={t('slide')}
            isOn={placement.slide}
            onChange={(slide) => changeAll((control) => (isButton(control) ? { slide } : {}))}
          />
        ) : (
          <span />
        )}
        {slider('scale', placement.scale, PLACEMENT_RANGES.scale, 0.05, (scale) =>
          resized(chosen, room, scale),
        )}
        {slider('opacity', placement.opacity, PLACEMENT_RANGES.opacity, 0.05, (opacity) => ({
          opacity,
        }))}
        {slider('left', shares.x, [0, 1], 0.02, along('x'))}
        {slider('top', shares.y, [0, 1], 0.02, along('y'))}
      </div>
      <div className="rgi-actions">
        <Button
          onClick={() =>
            changeAll((control) => ({ corner: mirrored(control.placement.corner) }), t('mirrored'))
          }
        >
          {t('mirror')}
        </Button>
        <Button onClick={() => changeAll(({ defaults }) => defaults, t('wasReset'))}>
          {t('reset')}
        </Button>
        <Button disabled={!editor.canUndo} onClick={editor.undo}>
          {t('undo')}
        </Button>
      </div>
    </>
  );
}
