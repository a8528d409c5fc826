import { useEffect } from 'react';
import {
  ARROWS,
  WASD,
  defineActionMap,
  useActionMap,
  useActionSelector,
  vector,
} from 'react-game-input';
import { WEAPONS, weaponAt } from './rules.js';

export const wheel = defineActionMap('weapon-wheel', {
  choose: vector(['Mouse.Move', WASD, ARROWS, 'Pad.RightStick', 'Pad.LeftStick'], {
    radius: 80,
    directions: 8,
    keepDirection: true,
  }),
});

const SECTOR = 'M-76-205A219 219 0 0 1 76-205L36-101A107 107 0 0 0-36-101Z';

/** It shows the weapon in hand until the player points at another. */
export function Wheel({ inHand, onPoint }: { inHand: number; onPoint: (weapon: number) => void }) {
  useActionMap(wheel);
  const pointed = useActionSelector(wheel, ({ choose }) =>
    choose.x || choose.y ? weaponAt(choose) : inHand,
  );
  useEffect(() => onPoint(pointed), [onPoint, pointed]);

  return (
    <svg className="genre-cover" viewBox="-280 -280 560 560">
      <title>Weapon wheel</title>
      {WEAPONS.map(({ name, color, sign }, place) => (
        <g
          key={name}
          transform={`rotate(${place * 45}) translate(0 ${place === pointed ? -10 : 0})`}
        >
          <path
            d={SECTOR}
            fill={place === pointed ? color : '#1b2142'}
            stroke={place === inHand ? color : '#323960'}
            strokeWidth={3}
            strokeLinejoin="round"
          />
          <path
            d={sign}
            fill={place === pointed ? '#0a0d1f' : color}
            transform={`translate(0 -163) rotate(${place * -45}) scale(1.8)`}
          />
        </g>
      ))}
      <circle r={88} fill="#0a0d1f" />
      <text y={11} fontSize={32} fill={WEAPONS[pointed]!.color}>
        {WEAPONS[pointed]!.name}
      </text>
    </svg>
  );
}
