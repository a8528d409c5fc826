import type { ComponentProps, ReactNode } from 'react';

/** The directions, a quarter turn apart and clockwise from the top. */
export const TURNS = ['Up', 'Right', 'Down', 'Left'];

export function GlyphCanvas(props: ComponentProps<'svg'>): ReactNode {
  return <svg className="rgi-glyph" viewBox="0 0 24 24" aria-hidden {...props} />;
}

export function GlyphText({ size, children }: { size: number; children: ReactNode }): ReactNode {
  return (
    <text className="rgi-glyph-text" x="12" y={12 + size * 0.36} fontSize={size}>
      {children}
    </text>
  );
}
