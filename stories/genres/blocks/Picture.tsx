import { palette } from '../../support/index.js';
import { COLUMNS, ROWS, cellsOf, landing, type Piece, type Shape, type Well } from './rules.js';

const COLORS: Record<Shape, string> = {
  I: palette.cyan,
  O: palette.amber,
  T: palette.violet,
  S: palette.green,
  Z: palette.pink,
  J: '#5b8cff',
  L: '#ff8f5e',
};

function Block({ x, y, shape }: { x: number; y: number; shape: Shape }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect x={0.04} y={0.04} width={0.92} height={0.92} rx={0.16} fill={COLORS[shape]} />
      <rect x={0.18} y={0.16} width={0.64} height={0.16} rx={0.08} fill="#fff6" />
    </g>
  );
}

const Blocks = ({ piece }: { piece: Piece }) =>
  cellsOf(piece).map((cell, index) => <Block key={index} {...cell} shape={piece.shape} />);

export function Picture({ well }: { well: Well }) {
  return (
    <svg viewBox="-5.5 -0.5 21 21">
      <title>A well of falling blocks</title>
      <pattern id="blocks-grid" width={1} height={1} patternUnits="userSpaceOnUse">
        <rect x={0.04} y={0.04} width={0.92} height={0.92} rx={0.16} fill="#141935" />
      </pattern>
      <rect
        x={-0.15}
        y={-0.15}
        width={COLUMNS + 0.3}
        height={ROWS + 0.3}
        rx={0.3}
        fill="none"
        stroke="#4b55a8"
        strokeWidth={0.08}
      />
      <rect width={COLUMNS} height={ROWS} fill="url(#blocks-grid)" />
      {well.rows.map((row, y) =>
        row.map((shape, x) => shape && <Block key={x} x={x} y={y} shape={shape} />),
      )}
      <g opacity={0.25}>
        <Blocks piece={landing(well).piece} />
      </g>
      <Blocks piece={well.piece} />
      <g transform="translate(11.4 0.8) scale(0.8)">
        <text x={1.5} fontSize={0.9} fill={palette.violet}>
          Next
        </text>
        {well.queue.slice(0, 3).map((shape, place) => (
          <Blocks key={place} piece={{ shape, x: 0, y: 1 + place * 3, turns: 0 }} />
        ))}
      </g>
    </svg>
  );
}
