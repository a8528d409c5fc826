/** Pictures of controls as data, which React draws with a stylesheet and a canvas's prompt without. */

/** An SVG element on a square of 24. Its class says how it is painted. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly text?: string;
}

export interface Glyph {
  readonly shapes: readonly Shape[];
  /** The `data-` attributes that styles tell it by. */
  readonly data: Readonly<Record<string, string | undefined>>;
}

export type Paint = 'body' | 'seam' | 'mark' | 'lit' | 'dim' | 'text';

export const shape = (tag: string, paint: Paint, attributes: Shape['attributes']): Shape => ({
  tag,
  attributes: { className: `rgi-glyph-${paint}`, ...attributes },
});

export const path = (paint: Paint, d: string | undefined, transform?: string): Shape =>
  shape('path', paint, { d, transform });

export const disc = (r = 11): Shape => shape('circle', 'body', { cx: 12, cy: 12, r });

export const letters = (text: string, fontSize: number): Shape => ({
  ...shape('text', 'text', { x: 12, y: 12 + fontSize * 0.36, fontSize }),
  text,
});

/** The directions, a quarter turn apart and clockwise from the top. */
export const TURNS = ['Up', 'Right', 'Down', 'Left'];

export const turned = (direction: string): string =>
  `rotate(${TURNS.indexOf(direction) * 90} 12 12)`;
