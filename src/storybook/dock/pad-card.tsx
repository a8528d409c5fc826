import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { PadDrawing } from '../../components/diagram/pad-drawing.js';
import {
  DRAWING_HEIGHT,
  DRAWING_WIDTH,
  PAD_SHAPES,
  STICK_TRAVEL,
  spotOf,
  type PadShape,
} from '../../components/diagram/shapes.js';
import { PAD_BUTTONS } from '../../core/model/controls/names.js';
import { toWords } from '../../core/model/labels/labels.js';
import { lastOf } from '../../core/support/lists.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { useStore } from '../../react/internal/store.js';
import { PAD_NAMES, type DrawnPad } from '../pads/drawn-pad.js';
import type { Hands } from './hands.js';

const CONTROLS = /* @__PURE__ */ PAD_BUTTONS.map((name) => name.replace('StickPress', 'Stick'));
/** Where each motor is in the drawing. */
const MOTORS = [
  ['strong', -123, 160, 20],
  ['weak', 123, 160, 20],
  ['leftTrigger', -120, 12, 10],
  ['rightTrigger', 120, 12, 10],
] as const;

/** The box that takes a control's clicks, as large as its neighbours allow. */
function areaOf(shape: PadShape, name: string): CSSProperties {
  let [x, y] = spotOf(shape, name)!;
  let [width, height] = [26, 26];
  if (name.endsWith('Stick')) width = height = 46;
  if (/Bumper|Trigger/.test(name)) [width, height] = [60, 20];
  if (name.startsWith('DPad')) {
    x += (x - shape.DPad[0]) / 3;
    y += (y - shape.DPad[1]) / 3;
  }
  return {
    left: `${50 + (100 * (x - width / 2)) / DRAWING_WIDTH}%`,
    top: `${(100 * (y - height / 2)) / DRAWING_HEIGHT}%`,
    width: `${(100 * width) / DRAWING_WIDTH}%`,
    height: `${(100 * height) / DRAWING_HEIGHT}%`,
  };
}

function lightUp(drawing: Element, pad: DrawnPad): void {
  for (const button of drawing.querySelectorAll('[data-button]'))
    button.toggleAttribute('data-pressed', pad.isActive(button.getAttribute('data-button')!));
  for (const cap of drawing.querySelectorAll('[data-stick]')) {
    const tilt = pad.tiltOf(cap.getAttribute('data-stick')!.replace('Pad.', ''));
    cap.setAttribute('transform', `translate(${tilt.map((it) => it * STICK_TRAVEL).join(' ')})`);
    cap.toggleAttribute('data-tilted', tilt.some(Boolean));
  }
}

interface PadCardProps {
  readonly hands: Hands;
  readonly index: number;
  readonly isNumbered: boolean;
}

export function PadCard({ hands, index, isNumbered }: PadCardProps): ReactNode {
  const { pad } = hands;
  useStore({ initial: 0, getState: pad.getVersion, subscribe: pad.changes.add });
  const drawing = useRef<SVGSVGElement>(null);
  const { family, isConnected, simulated } = pad;
  const name = `${isNumbered ? `${index + 1}. ` : ''}${PAD_NAMES[family]}`;
  const rumble = simulated.isRumbling ? lastOf(simulated.rumbles) : undefined;

  useCommitEffect(() => lightUp(drawing.current!, pad));
  useEffect(() => {
    // Nothing tells when an effect runs out.
    const timer = rumble && setInterval(() => simulated.isRumbling || pad.notify(), 30);
    return () => clearInterval(timer);
  }, [rumble, simulated, pad]);

  return (
    <fieldset aria-label={name} data-pad={index} data-connected={isConnected}>
      <div className="bar">
        <strong>{name}</strong>
        <button
          type="button"
          data-tool="hold"
          title="The next control stays down until you press it again"
          aria-pressed={hands.willHold}
          disabled={!isConnected}
        >
          Hold
        </button>
        <button type="button" data-tool="plug">
          {isConnected ? 'Unplug' : 'Plug in'}
        </button>
      </div>
      <div className="pad" data-rumbling={!!rumble}>
        <svg ref={drawing} viewBox="-150 0 300 200" aria-hidden>
          <PadDrawing
            style={{ family, apple: false, layout: new Map() }}
            leaders={MOTORS.map(([motor, x, y, size]) => {
              const level = rumble?.[motor] ?? 0;
              const radius = level && size * (0.4 + 0.6 * level);
              return <circle key={motor} className="motor" cx={x} cy={y} r={radius} />;
            })}
          />
        </svg>
        <span className="state">{rumble ? 'Rumbling' : !isConnected && 'Unplugged'}</span>
        {CONTROLS.map((control) => (
          <button
            key={control}
            type="button"
            tabIndex={-1}
            data-control={control}
            aria-label={toWords(control).replace(/^D ?pad/i, 'D-pad')}
            aria-pressed={pad.isActive(control)}
            aria-disabled={!isConnected}
            style={areaOf(PAD_SHAPES[family], control)}
          />
        ))}
      </div>
    </fieldset>
  );
}
