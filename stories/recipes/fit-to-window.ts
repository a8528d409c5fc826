import type { CSSProperties } from 'react';

/** Shapes a stage so that all of it shows under the page's heading, also on a phone held sideways. */
export const fitToWindow = (aspectRatio: number): CSSProperties => ({
  aspectRatio,
  width: '100%',
  maxWidth: `max(288px, (100dvh - 176px) * ${aspectRatio})`,
  marginInline: 'auto',
});
