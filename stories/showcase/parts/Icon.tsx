import { shapeOf, type Figure } from '../drawing/art.js';

/** One of the game's figures, as large as the text around it. */
export function Icon({ figure, pose, color }: { figure: Figure; pose?: number; color?: string }) {
  const { width, height, path } = shapeOf(figure, pose);
  return (
    <svg className="icon" viewBox={`0 0 ${width} ${height}`} color={color} aria-hidden>
      <path d={path} fill="currentColor" />
    </svg>
  );
}
