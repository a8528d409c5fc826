import {
  forwardRef,
  useMemo,
  useState,
  type ComponentPropsWithoutRef,
  type ForwardedRef,
  type ReactNode,
} from 'react';
import { withClass } from '../components/attributes.js';
import type { Recorder, TapeRecorder } from '../core/features/replay/recorder.js';
import { useRunningEngine } from '../react/internal/effects.js';
import { useStore } from '../react/internal/store.js';
import { ActionsPanel } from './actions-panel.js';
import { DevicesPanel } from './devices-panel.js';
import { LayersPanel } from './layers-panel.js';
import { LogPanel } from './log-panel.js';
import { Probe } from './probe.js';
import { RecordingPanel } from './recording-panel.js';
import { STYLES } from './styles.js';
import { useTake, type Takes } from './use-take.js';

/** The props of `<InputInspector>`. */
export interface InputInspectorProps extends Omit<ComponentPropsWithoutRef<'section'>, 'children'> {
  /** From `useRecorder` or `useFlightRecorder`. It adds the record and replay buttons. */
  readonly recorder?: Recorder | undefined;
}

interface PanelProps {
  readonly title: string;
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

function Panel({ title, isWide = false, children }: PanelProps): ReactNode {
  const [isOpen, setOpen] = useState(true);
  return (
    <details
      open={isOpen}
      aria-label={title}
      data-wide={isWide}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      {children}
    </details>
  );
}

const OUTCOMES = { taken: 'was taken', dropped: 'was dropped', ignored: 'did nothing' };

function LastPress({ probe: { verdict, engine } }: { readonly probe: Probe }): ReactNode {
  return (
    <div className="rgi-inspector-verdict" data-outcome={verdict?.outcome}>
      <div className="rgi-inspector-row">
        <strong>
          {verdict
            ? `${verdict.control} ${OUTCOMES[verdict.outcome]}`
            : 'Why did this press do nothing?'}
        </strong>
        {!engine.page.hasFocus && <small data-tone="warning">The game has no focus</small>}
      </div>
      {(verdict?.reasons ?? ['Press any key or button to see where it goes.']).map((reason) => (
        <div key={reason}>{reason}</div>
      ))}
    </div>
  );
}

function Inspector(
  { recorder, className, ...props }: InputInspectorProps,
  ref: ForwardedRef<HTMLElement>,
): ReactNode {
  const engine = useRunningEngine();
  const probe = useMemo(() => new Probe(engine), [engine]);
  // Kept above the panels, which go for a moment when the manager or the recorder is replaced.
  const takes = useTake(engine, recorder as TapeRecorder | undefined);
  // Until the first sample it shows nothing, as a server does, since the engine is not React's.
  const hasSample =
    useStore({ initial: 0, getState: probe.getVersion, subscribe: probe.subscribe }) > 0;
  return (
    <section
      aria-label="Input inspector"
      {...props}
      ref={ref}
      className={withClass('rgi-inspector', className)}
    >
      <style>{STYLES}</style>
      {hasSample && <Panels probe={probe} recorder={recorder} takes={takes} />}
    </section>
  );
}

interface PanelsProps extends Pick<InputInspectorProps, 'recorder'> {
  readonly probe: Probe;
  readonly takes: Takes;
}

function Panels({ probe, recorder, takes }: PanelsProps): ReactNode {
  const { engine, setRoot, traces, log, clearLog } = probe;
  return (
    <div className="rgi-inspector-panels" ref={setRoot}>
      <LastPress probe={probe} />
      {recorder && (
        <Panel title="Recording" isWide>
          <RecordingPanel recorder={recorder as TapeRecorder} takes={takes} />
        </Panel>
      )}
      <Panel title="Devices">
        <DevicesPanel engine={engine} />
      </Panel>
      <Panel title="Layers">
        <LayersPanel engine={engine} />
      </Panel>
      <Panel title="Actions">
        <ActionsPanel traces={traces} />
      </Panel>
      <Panel title="Events" isWide>
        <LogPanel log={log} onClear={clearLog} />
      </Panel>
    </div>
  );
}

/**
 * Shows the nearest manager's devices, layers, actions and events, and why a press did nothing. It
 * brings its own styles, takes no input from the game, and renders itself 20 times a second.
 */
export const InputInspector = /* @__PURE__ */ forwardRef(Inspector);
