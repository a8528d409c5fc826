import type { ReactNode } from 'react';
import { palette } from '../../support/index.js';
import type { Point } from '../../support/sparks.js';
import { tilesOf, type Crawl } from './rules.js';

const TILE = 40;
const INK = '#0a0d1f';

const SPRITES: Record<string, ReactNode> = {
  '@': (
    <>
      <path d="M8 36Q8 20 20 18Q32 20 32 36Z" fill={palette.cyan} />
      <circle cx={20} cy={14} r={10} fill={palette.white} />
      <path d="M14 14h12M20 14v6" stroke={INK} strokeWidth={3} />
      <path d="M35 8v22m-4-6h8" stroke={palette.amber} strokeWidth={2.5} />
    </>
  ),
  s: (
    <>
      <path d="M5 33Q4 10 20 10Q36 10 35 33Z" fill="currentColor" />
      <path d="M15 20v4M25 20v4" stroke={INK} strokeWidth={4} />
    </>
  ),
  '*': <path d="M14 12h12l5 7L20 31L9 19Z" fill={palette.violet} stroke="#fff8" />,
  '+': <path d="M16 8h8v9a9 9 0 1 1-8 0Z" fill={palette.pink} stroke="#fff8" />,
  k: (
    <path
      d="M18 20a5 5 0 1 0 0 .1H33v6m-6-6v5"
      fill="none"
      stroke={palette.amber}
      strokeWidth={3.5}
    />
  ),
  '>': <path d="M5 35V26h10V17h10V8h10V35Z" fill={palette.amber} />,
};

function At({ x, y, children }: Point & { children: ReactNode }) {
  return (
    <g className="genre-slides" style={{ translate: `${x * TILE}px ${y * TILE}px` }}>
      {children}
    </g>
  );
}

export function Picture({ crawl }: { crawl: Crawl }) {
  return (
    <svg
      key={crawl.floor}
      viewBox="0 0 440 440"
      strokeLinecap="round"
      style={{ overflow: 'hidden' }}
    >
      <title>{`The hero is in column ${crawl.hero.x}, row ${crawl.hero.y}`}</title>
      <radialGradient id="crawler-torch" gradientUnits="userSpaceOnUse" cx={20} cy={20} r={260}>
        <stop stopColor={palette.amber} stopOpacity={0.22} />
        <stop offset={0.4} stopColor={INK} stopOpacity={0.1} />
        <stop offset={1} stopColor={INK} stopOpacity={0.6} />
      </radialGradient>
      {tilesOf(crawl.floor).map(({ x, y, mark }, index) => (
        <g key={index} transform={`translate(${x * TILE} ${y * TILE})`}>
          <rect
            x={0.5}
            y={0.5}
            width={39}
            height={39}
            rx={3}
            fill={mark === '#' ? '#454e8c' : '#1a2040'}
          />
          {mark === '#' && (
            <path d="M1 20H39M13 1V20M27 20V39" stroke="#272d58" strokeWidth={1.5} />
          )}
        </g>
      ))}
      {crawl.things.map(({ id, x, y, mark, wounds }) => (
        <At key={id} x={x} y={y}>
          <g color={wounds ? palette.pink : palette.green}>{SPRITES[mark]}</g>
        </At>
      ))}
      <At x={crawl.hero.x} y={crawl.hero.y}>
        <circle r={640} fill="url(#crawler-torch)" />
        {SPRITES['@']}
      </At>
    </svg>
  );
}
