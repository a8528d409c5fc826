import { createElement, type ComponentProps, type ReactNode } from 'react';
import type { Glyph, Shape } from '../../core/model/glyphs/shape.js';

export function GlyphCanvas(props: ComponentProps<'svg'>): ReactNode {
  return <svg className="rgi-glyph" viewBox="0 0 24 24" aria-hidden {...props} />;
}

export const drawShapes = (shapes: readonly Shape[] | undefined): ReactNode =>
  shapes?.map(({ tag, attributes, text }, key) => createElement(tag, { key, ...attributes }, text));

export const drawGlyph = ({ shapes, data }: Glyph): ReactNode => (
  <GlyphCanvas {...data}>{drawShapes(shapes)}</GlyphCanvas>
);
