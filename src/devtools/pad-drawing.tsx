import type { ReactNode } from 'react';
import type { PadUnit } from '../core/runtime/signals/unit.js';

const BODY =
  'M62 26h116c24 0 36 12 43 36l13 50c5 22-22 36-37 16l-20-24H63l-20 24c-15 20-42 6-37-16l13-50c7-24 19-36 43-36z';

/** Each button's name, x, y, width and height. */
const BUTTONS = [
  ['LeftTrigger', 48, 2, 30, 10],
  ['RightTrigger', 162, 2, 30, 10],
  ['LeftBumper', 42, 15, 42, 8],
  ['RightBumper', 156, 15, 42, 8],
  ['DPadUp', 50, 41, 11, 12],
  ['DPadDown', 50, 64, 11, 12],
  ['DPadLeft', 38, 53, 12, 11],
  ['DPadRight', 61, 53, 12, 11],
  ['North', 178, 38, 13, 13],
  ['South', 178, 66, 13, 13],
  ['West', 164, 52, 13, 13],
  ['East', 192, 52, 13, 13],
  ['Select', 92, 43, 14, 7],
  ['Start', 134, 43, 14, 7],
  ['Home', 114, 40, 12, 12],
] as const;

const STICKS = [
  ['LeftStick', 95],
  ['RightStick', 145],
] as const;

/** A pad on the standard layout, with what is pressed filled in. */
export function PadDrawing({ pad }: { readonly pad: PadUnit }): ReactNode {
  const valueOf = (name: string) => pad.signals.get(name)?.x ?? 0;
  return (
    <svg className="rgi-inspector-pad" viewBox="0 0 240 140" aria-hidden>
      <path d={BODY} />
      {BUTTONS.map(([name, x, y, width, height]) => (
        <rect
          key={name}
          {...{ x, y, width, height }}
          rx={name.startsWith('DPad') ? 2 : height / 2}
          fillOpacity={valueOf(name)}
          data-control={name}
        />
      ))}
      {STICKS.map(([name, x]) => {
        const stick = pad.signals.get(name)!;
        return (
          <g key={name} data-control={name} data-held={valueOf(`${name}Press`) > 0}>
            <circle cx={x} cy={80} r={17} />
            <circle cx={x + stick.x * 10} cy={80 + stick.y * 10} r={8} />
          </g>
        );
      })}
    </svg>
  );
}
