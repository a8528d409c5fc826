import type { Ref } from 'react';
import { palette } from '../support/index.js';

export const START = 130;
/** The key lies close to the keeper, so that in between both are in reach. */
export const PLACES = { keeper: 300, key: 380, door: 720 };

const STARS = Array.from({ length: 36 }, (_, i) => ({
  x: (i * 197) % 880,
  y: 14 + ((i * i * 37) % 190),
}));

function Person({ coat, hat }: { coat: string; hat: string }) {
  return (
    <>
      <path d="M-9 308v12M9 308v12" stroke="#0a0d1f" strokeWidth="7" />
      <path d="M-17 310l4-36q13-9 26 0l4 36z" fill={coat} />
      <circle cy="258" r="13" fill="#f4cfae" />
      <path d="M-18 253h36l-6-4q-12-18-24 0z" fill={hat} />
      <path d="M-5 257v3M5 257v3" stroke="#0a0d1f" strokeWidth="2.5" />
    </>
  );
}

interface ShoreProps {
  hero: Ref<SVGGElement>;
  hasKey: boolean;
  door: 'shut' | 'opening' | 'open';
}

/** The adventure's picture, which knows nothing of input. */
export function Shore({ hero, hasKey, door }: ShoreProps) {
  const isLit = door !== 'shut';
  return (
    <svg className="recipe-shore" viewBox="0 0 880 400">
      <title>{`A keeper on a shore, by a lighthouse that is ${isLit ? 'lit' : 'dark'}`}</title>
      <rect width="880" height="400" fill="#141838" />
      {STARS.map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={index % 3 ? 1 : 1.7} fill={palette.violet} />
      ))}
      <circle cx="470" cy="80" r="26" fill="#fff3d6" />
      <rect y="230" width="880" height="100" fill="#1b3563" />
      <path
        d="M440 242h60M452 256h40M462 270h18M60 262h50M560 284h44M190 246h36"
        stroke="#5f82bd"
        strokeWidth="2"
      />
      <path d="M0 314q220-12 440-2t440-8v96H0z" fill="#2b3166" />
      <g transform={`translate(${PLACES.door})`}>
        <path
          data-fades
          d="M0 72L-720 0v190zM0 72l160-24v52z"
          fill={palette.amber}
          opacity={isLit ? 0.28 : 0}
        />
        <path d="M-54 320l22-226h64l22 226z" fill="#d5d9f2" />
        <path d="M-36 135h72l4 40h-80zM-43 210h86l3 30h-92z" fill="#d9587f" />
        <rect
          data-fades
          x="-22"
          y="56"
          width="44"
          height="34"
          fill={isLit ? palette.amber : palette.dim}
        />
        <path d="M-32 57l32-26 32 26zM-40 88h80v8h-80z" fill="#d9587f" />
        <path
          data-fades
          d="M-20 320v-48a20 20 0 0 1 40 0v48z"
          fill={isLit ? palette.amber : '#5a3a35'}
        />
      </g>
      <g transform={`translate(${PLACES.keeper})`}>
        <Person coat="#5a8fe0" hat={palette.white} />
        <path d="M-11 264q11 24 22 0q-11 4-22 0" fill={palette.white} />
      </g>
      {!hasKey && (
        <g
          transform={`translate(${PLACES.key} 314)`}
          fill="none"
          stroke={palette.amber}
          strokeWidth="3.5"
        >
          <circle cx="-9" r="6" />
          <path d="M-3 0h19v8M9 0v6" />
        </g>
      )}
      <g
        ref={hero}
        data-testid="hero"
        data-fades
        transform={`translate(${START})`}
        opacity={door === 'opening' ? 0 : 1}
      >
        <Person coat={palette.green} hat={palette.pink} />
      </g>
    </svg>
  );
}
