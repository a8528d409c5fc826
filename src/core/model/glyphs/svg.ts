/** Prompts as SVG documents that need no stylesheet. The colours are the defaults of `prompts.css`. */
import { chordsInOrder, controlLabel, type LabelStyle } from '../labels/labels.js';
import type { Binding } from '../maps/types.js';
import { KEY_ARROW, glyphOf } from './glyph.js';
import { letters, path, shape, turned, type Glyph, type Paint, type Shape } from './shape.js';

const BODY = '#20253f';
const LINE = '#8e96c0';
const [GREEN, RED, BLUE] = ['#6fe08a', '#ff8585', '#82b8ff'];
const INKS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  xbox: { South: GREEN, East: RED, West: BLUE, North: '#ffd95e' },
  playstation: { South: BLUE, East: RED, West: '#f7a3e0', North: GREEN },
};

const paintsOf = (ink: string): Record<Paint, Shape['attributes']> => ({
  body: { fill: BODY, stroke: LINE },
  seam: { fill: 'none', stroke: LINE, strokeWidth: 0.75 },
  mark: { fill: 'none', stroke: ink, strokeWidth: 1.7 },
  lit: { fill: ink, stroke: BODY, strokeWidth: 1.4, paintOrder: 'stroke' },
  dim: { fill: LINE, opacity: 0.7 },
  text: { fill: ink, fontFamily: 'system-ui, sans-serif', fontWeight: 700, textAnchor: 'middle' },
});

/** One part of a prompt's row. */
export interface Piece extends Partial<Pick<Glyph, 'data'>>, Pick<Glyph, 'shapes'> {
  /** Defaults to 24. */
  readonly width?: number;
}

const escape = (text: string) => text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function write({ tag, attributes: { className, ...own }, text = '' }: Shape, ink: string): string {
  const paint = paintsOf(ink)[String(className).split('-')[2] as Paint];
  const attributes = Object.entries({ ...paint, ...own })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name.replace(/[A-Z]/g, '-$&').toLowerCase()}="${value}"`);
  return `<${tag}${attributes.join('')}>${escape(text)}</${tag}>`;
}

/** Nothing can be measured here, so each character gets what the widest of its kind needs. */
const widthOf = (text: string) =>
  Array.from(text).reduce(
    (sum, letter) =>
      sum + (/[MWmw@%\u1100-\u{10ffff}]/u.test(letter) ? 11.5 : /[A-Z]/.test(letter) ? 8.5 : 7),
    0,
  );

/** A keycap, or with a larger `radius` an on-screen button. */
export function cap(text: string, radius = 4.5): Piece & { readonly width: number } {
  const width = Math.max(24, Math.ceil(widthOf(text) + 12));
  const { attributes, ...label } = letters(text, 11.5);
  return {
    width,
    shapes: [
      shape('rect', 'body', { x: 0.5, y: 0.5, width: width - 1, height: 23, rx: radius }),
      { ...label, attributes: { ...attributes, x: width / 2 } },
    ],
  };
}

function pieceOf(control: string, style: LabelStyle): Piece {
  if (!control.startsWith('Arrow'))
    return glyphOf(control, style) ?? cap(controlLabel(control, style));
  const transform = `${turned(control.slice(5))} translate(3.6 3.6) scale(.7)`;
  return {
    shapes: [
      cap('').shapes[0]!,
      shape('path', 'mark', { d: KEY_ARROW, transform, strokeWidth: 2.6 }),
    ],
  };
}

export function piecesOf(binding: Binding, style: LabelStyle): Piece[] {
  const plus = { width: 10, shapes: [path('lit', 'M4 7h2v4h4v2H6v4H4v-4H0v-2h4z')] };
  return chordsInOrder(binding).flatMap(
    (chord) =>
      chord
        ?.split('+')
        .flatMap((control, at) => [...(at ? [plus] : []), pieceOf(control, style)]) ?? cap('—'),
  );
}

/** Lays pieces out in a row that is `height` pixels high. */
export function toSvg(pieces: readonly Piece[], height: number): string {
  let left = 0;
  const groups = pieces.map(({ shapes, data, width = 24 }) => {
    const ink = INKS[data?.['data-family'] ?? '']?.[data?.['data-button'] ?? ''] ?? '#ffffff';
    const group = `<g transform="translate(${left + 1} 1)">${shapes.map((one) => write(one, ink)).join('')}</g>`;
    left += width + 2;
    return group;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.round((left * height) / 26)}" height="${height}" viewBox="0 0 ${left} 26" stroke-linecap="round" stroke-linejoin="round">${groups.join('')}</svg>`;
}
