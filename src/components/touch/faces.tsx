import type { ReactNode } from 'react';
import type { Side } from '../../core/model/controls/feel.js';
import { SIDES } from '../../core/model/maps/screen-targets.js';

/** The top arm of a d-pad and its arrow, in a box from -50 to 50. Two arms alone have more room. */
const NARROW = [
  'M-10-49h20q8 0 8 8v17q0 3-2 5L4-7q-4 4-8 0l-12-12q-2-2-2-5v-17q0-8 8-8z',
  'M-6-29l6-7 6 7',
];
const WIDE = [
  'M-13-49h26q11 0 11 11v18q0 4-3 6L5-5q-5 3-10 0l-16-9q-3-2-3-6v-18q0-11 11-11z',
  'M-8-25l8-8 8 8',
];
const STICK_ARROW = 'M-5-38l5-5 5 5';

/** The arms of a d-pad, or the arrows on a stick's base. */
export function Arms({ sides, hasKeys }: { sides: readonly Side[]; hasKeys: boolean }): ReactNode {
  const [key, arrow] = sides.length > 2 ? NARROW : WIDE;
  return (
    <svg
      className="rgi-touch-arms"
      viewBox="-50 -50 100 100"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      {sides.map((side) => (
        <g
          key={side}
          className="rgi-touch-arrow"
          data-side={side}
          transform={`rotate(${SIDES.indexOf(side) * 90})`}
        >
          {hasKeys && <path className="rgi-touch-key" d={key} />}
          {hasKeys && <path className="rgi-touch-key" d={key} data-lit="" />}
          <path d={hasKeys ? arrow : STICK_ARROW} />
        </g>
      ))}
    </svg>
  );
}

/**
 * The size of a label that fits a control, if need be on several lines. It is in rem, so that it
 * grows with the player's text size.
 */
export function labelSize(text: string, size: number): string {
  // The characters of Chinese, Japanese and Korean are twice as wide, and a line can break between them.
  const words = text.split(/[\s\u3000-\ud7af-]/).map(({ length }) => length);
  const letters = Math.max(...words, Math.sqrt(text.length) * 2);
  return `${Math.min(size * 0.22, Math.max(9, (size * 1.3) / letters)) / 16}rem`;
}
