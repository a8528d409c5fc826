import type { ReactNode } from 'react';
import type { Engine } from '../core/manager/engine.js';
import type { Routes } from '../core/runtime/routing/routes.js';
import { RESERVED_FOR_TEXT_FIELD } from '../core/runtime/signals/report.js';
import type { Signal } from '../core/runtime/signals/signal.js';
import { isPad, type Unit } from '../core/runtime/signals/unit.js';
import { deviceKindsOf } from '../core/runtime/signals/units.js';
import { PadDrawing } from './pad-drawing.js';

function describe({ control, shape, x, y }: Signal): string {
  const name = control.slice(control.indexOf('.') + 1);
  if (shape === 'point') return `${Math.round(x)}, ${Math.round(y)}`;
  if (shape === 'vector') return `${name} ${x.toFixed(2)}, ${y.toFixed(2)}`;
  return x === 1 && shape === 'button' ? name : `${name} ${x.toFixed(2)}`;
}

function Device({ unit, routes }: { readonly unit: Unit; readonly routes: Routes }): ReactNode {
  const live = [...unit.signals.values()].filter(
    (signal) => signal.isLive && routes.routeOf(signal).reservedFor !== RESERVED_FOR_TEXT_FIELD,
  );
  return (
    <li className="rgi-inspector-device">
      <div className="rgi-inspector-row">
        <strong title={unit.id}>{unit.id}</strong>
        <small>{unit.player < 0 ? 'no player' : `player ${unit.player}`}</small>
      </div>
      {isPad(unit) && <PadDrawing pad={unit} />}
      <div className="rgi-inspector-chips">
        {live.map((signal) => (
          <code key={signal.control}>{describe(signal)}</code>
        ))}
        {!live.length && <small>At rest</small>}
      </div>
    </li>
  );
}

export function DevicesPanel({ engine }: { readonly engine: Engine }): ReactNode {
  const { units: devices, routes } = engine;
  // A device that comes in several, as pads do, has a unit of its own that never emits.
  const single = deviceKindsOf(devices).flatMap(
    (kind) => (kind !== 'gamepad' && devices.named(kind)) || [],
  );
  const hasOthers = ({ kind }: Unit) => devices.connected.some((unit) => unit.kind === kind);
  const units = [...single.filter((unit) => !hasOthers(unit)), ...devices.connected];
  return (
    <ul className="rgi-inspector-list">
      {units.map((unit, i) => (
        <Device key={i} unit={unit} routes={routes} />
      ))}
      {!engine.units.pads.length && (
        <li>
          <small>No gamepad. Press a button on one to connect it.</small>
        </li>
      )}
    </ul>
  );
}
