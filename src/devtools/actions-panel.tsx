import type { ReactNode } from 'react';
import type { LiveAction } from '../core/runtime/actions/live-action.js';
import { lastOf } from '../core/support/lists.js';
import { isHeldForReplay } from './dropped.js';
import { actionName } from './names.js';
import { SAMPLES, type Probe, type Trace } from './probe.js';

function Plot({ action, trace }: { readonly action: LiveAction; readonly trace: Trace }) {
  const { kind } = action.definition;
  const series = kind === 'button' || kind === 'axis' ? [trace.xs] : [trace.xs, trace.ys];
  const most = Math.max(1, ...series.flat().map(Math.abs));
  const least = kind === 'button' ? 0 : -most;
  const heightOf = (value: number) => (22 - (20 * (value - least)) / (most - least)).toFixed(1);
  const digits = kind === 'delta' || kind === 'point' ? 0 : 2;
  return (
    <li data-held={action.isHeld}>
      <div className="rgi-inspector-row">
        <span>{actionName(action)}</span>
        <small>{series.map((values) => lastOf(values)!.toFixed(digits)).join(', ')}</small>
      </div>
      <svg viewBox={`0 0 ${SAMPLES - 1} 24`} preserveAspectRatio="none" aria-hidden>
        {series.map((values, i) => (
          <polyline key={i} points={values.map((v, at) => `${at},${heightOf(v)}`).join(' ')} />
        ))}
      </svg>
    </li>
  );
}

/** The last five seconds of each action. */
export function ActionsPanel({ traces }: Pick<Probe, 'traces'>): ReactNode {
  if (!traces.size) return <small>No map is active.</small>;
  const isReplaying = [...traces.keys()].some(isHeldForReplay);
  return (
    <>
      {isReplaying && <small data-tone="warning">This is live input, not the replay’s.</small>}
      <ul className="rgi-inspector-plots">
        {[...traces].map(([action, trace]) => (
          <Plot key={trace.id} action={action} trace={trace} />
        ))}
      </ul>
    </>
  );
}
