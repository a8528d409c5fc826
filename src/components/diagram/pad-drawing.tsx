import type { ReactNode } from 'react';
import { PAD_BUTTONS } from '../../core/model/controls/names.js';
import { padShapes } from '../../core/model/glyphs/pad.js';
import { TURNS } from '../../core/model/glyphs/shape.js';
import { controlLabel, type LabelStyle } from '../../core/model/labels/labels.js';
import { drawShapes } from '../prompts/glyph-canvas.js';
import { PAD_SHAPES, spotOf } from './shapes.js';

function partOf(name: string, style: LabelStyle): ReactNode {
  const printed = controlLabel(`Pad.${name}`, {
    ...style,
    nameOf: undefined,
    localName: undefined,
  });
  if (name.endsWith('StickPress'))
    return (
      <>
        <circle className="rgi-diagram-well" r="21" />
        <g data-stick={`Pad.${name.replace('Press', '')}`}>
          <circle className="rgi-glyph-body" r="15" />
          <circle className="rgi-glyph-seam" r="10" />
        </g>
      </>
    );
  if (name.startsWith('DPad'))
    return (
      <path
        className="rgi-glyph-body"
        d="M-7-8h14V6l-7 7-7-7z"
        transform={`rotate(${TURNS.indexOf(name.slice(4)) * 90})`}
      />
    );
  if (/Bumper|Trigger/.test(name))
    return (
      <>
        <path
          className="rgi-glyph-body"
          d={
            name.endsWith('Bumper')
              ? 'M-26 8V3q0-10 12-10h28q12 0 12 10v5z'
              : 'M-16 9V1q0-10 10-10H6q10 0 10 10v8z'
          }
        />
        <text className="rgi-glyph-text" y="4.5" fontSize="10">
          {printed}
        </text>
      </>
    );
  const scale = /Select|Start|Home/.test(name) ? 0.75 : 1;
  return (
    <g transform={`scale(${scale}) translate(-12 -12)`}>
      {drawShapes(padShapes(name, style.family, printed))}
    </g>
  );
}

/** The pad, with lines between its shell and its buttons. Each button says in `data-chords` what lights it. */
export function PadDrawing({
  style,
  leaders,
}: {
  style: LabelStyle;
  leaders: ReactNode;
}): ReactNode {
  const shape = PAD_SHAPES[style.family];
  return (
    <>
      <path className="rgi-diagram-shell" d={shape.half} />
      <path className="rgi-diagram-shell" d={shape.half} transform="scale(-1 1)" />
      {shape.touchpad && <path className="rgi-diagram-well" d={shape.touchpad} />}
      {leaders}
      {PAD_BUTTONS.map((name) => (
        <g
          key={name}
          className="rgi-glyph"
          data-family={style.family}
          data-button={name}
          data-chords={`Pad.${name}`}
          transform={`translate(${spotOf(shape, name)!.join(' ')})`}
        >
          {partOf(name, style)}
        </g>
      ))}
    </>
  );
}
