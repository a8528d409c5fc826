import type { ReactNode } from 'react';
import type { PadFamily } from '../../core/model/controls/pad-family.js';
import { GlyphCanvas, GlyphText, TURNS } from './glyph-canvas.js';

/** In the order of `TURNS`: each is a quarter turn further clockwise from the top. */
const FACE_BUTTONS = ['North', 'East', 'South', 'West'];

const PLAYSTATION_SHAPES: Readonly<Record<string, string>> = {
  North: 'M12 6.8l4.8 8.4H7.2z',
  East: 'M12 7.3a4.7 4.7 0 100 9.4 4.7 4.7 0 000-9.4z',
  South: 'M8 8l8 8m0-8l-8 8',
  West: 'M7.8 7.8h8.4v8.4H7.8z',
};

const disc = <circle className="rgi-glyph-body" cx="12" cy="12" r="11" />;
const turned = (direction: string) => `rotate(${TURNS.indexOf(direction) * 90} 12 12)`;

function face(button: string, family: PadFamily, name: string): ReactNode {
  if (family === 'playstation')
    return <path className="rgi-glyph-mark" d={PLAYSTATION_SHAPES[button]} />;
  if (family !== 'generic') return <GlyphText size={13}>{name}</GlyphText>;
  return FACE_BUTTONS.map((other, index) => (
    <circle
      key={other}
      className={other === button ? 'rgi-glyph-lit' : 'rgi-glyph-dim'}
      cx="12"
      cy="6.5"
      r={other === button ? 3.2 : 2.2}
      transform={turned(TURNS[index]!)}
    />
  ));
}

function directionsOf(suffix: string): string[] {
  return suffix === 'X'
    ? ['Left', 'Right']
    : suffix === 'Y'
      ? ['Up', 'Down']
      : suffix
        ? [suffix]
        : TURNS;
}

export function padShape(button: string, family: PadFamily, name: string): ReactNode {
  if (FACE_BUTTONS.includes(button))
    return (
      <>
        {disc}
        {face(button, family, name)}
      </>
    );
  if (button.endsWith('StickPress'))
    return (
      <>
        {disc}
        <GlyphText size={10}>{name}</GlyphText>
      </>
    );
  if (button.endsWith('Bumper') || button.endsWith('Trigger')) {
    const outline = button.endsWith('Bumper')
      ? 'M1 12q0-7 8-7h11q3 0 3 3v9q0 2-2 2H3q-2 0-2-2z'
      : 'M2 11Q2 1.5 12 1.5h7q3 0 3 3V20q0 2-2 2H4q-2 0-2-2z';
    const mirror = button.startsWith('Right') ? 'matrix(-1 0 0 1 24 0)' : undefined;
    return (
      <>
        <path className="rgi-glyph-body" d={outline} transform={mirror} />
        <GlyphText size={10}>{name}</GlyphText>
      </>
    );
  }
  if (button === 'Select' || button === 'Start' || button === 'Home') {
    const marks =
      family === 'nintendo'
        ? ['M7 12h10', 'M7 12h10m-5-5v10']
        : ['M10 13.5H7V8h7v2.5m-4 0h7V16h-7z', 'M7.5 8.5h9m-9 3.5h9m-9 3.5h9'];
    const mark =
      button === 'Home' ? 'M7.5 16.5v-5L12 7l4.5 4.5v5z' : marks[button === 'Start' ? 1 : 0];
    return (
      <>
        {disc}
        <path className="rgi-glyph-mark" d={mark} />
      </>
    );
  }
  const [, part, suffix] = /^(DPad|LeftStick|RightStick)(\w*)$/.exec(button) ?? [];
  if (!part) return undefined;
  const isDPad = part === 'DPad';
  return (
    <>
      {isDPad ? (
        <path className="rgi-glyph-body" d="M8 1h8v7h7v8h-7v7H8v-7H1V8h7z" />
      ) : (
        <circle className="rgi-glyph-body" cx="12" cy="12" r="7.5" />
      )}
      {!isDPad && <GlyphText size={10}>{part[0]}</GlyphText>}
      {directionsOf(suffix!).map((direction) => (
        <path
          key={direction}
          className="rgi-glyph-lit"
          d={
            isDPad
              ? suffix
                ? 'M9.5 2.5h5V9L12 11.5 9.5 9z'
                : 'M12 3.2l2.4 3.5H9.6z'
              : 'M12 0l3.2 3.4H8.8z'
          }
          transform={turned(direction)}
        />
      ))}
    </>
  );
}

/** A pad's control as a picture, or `undefined` for one that has only a number. */
export function padGlyph(button: string, family: PadFamily, name: string): ReactNode {
  const shape = padShape(button, family, name);
  return (
    shape && (
      <GlyphCanvas data-family={family} data-button={button}>
        {shape}
      </GlyphCanvas>
    )
  );
}
