import { useCallback, useId, useState, type ComponentProps, type CSSProperties } from 'react';
import './widgets.css';

export function KeyCap({ held, ...props }: ComponentProps<'kbd'> & { held?: boolean }) {
  return <kbd className="demo-key" data-held={held} {...props} />;
}

export function Button({ primary, ...props }: ComponentProps<'button'> & { primary?: boolean }) {
  return <button type="button" className="demo-button" data-primary={primary} {...props} />;
}

export function Field({ label, ...props }: ComponentProps<'input'> & { label: string }) {
  return <input className="demo-field" aria-label={label} placeholder={label} {...props} />;
}

export function Badge({ tone, ...props }: ComponentProps<'span'> & { tone?: 'good' | 'warn' }) {
  return <span className="demo-badge" data-tone={tone} {...props} />;
}

/** A labelled value. It is not announced, since it may change on every frame. */
export function Readout({ label, ...props }: ComponentProps<'output'> & { label: string }) {
  const id = useId();
  return (
    <div className="demo-readout">
      <label htmlFor={id}>{label}</label>
      <output id={id} aria-live="off" {...props} />
    </div>
  );
}

/** A bar for a value from 0 to 1. */
export function Meter({ label, value }: { label: string; value: number }) {
  const id = useId();
  return (
    <div className="demo-meter">
      <label htmlFor={id}>{label}</label>
      {value.toFixed(2)}
      <progress id={id} value={value} />
    </div>
  );
}

/** A picture of a vector whose parts run from -1 to 1. */
export function Stick({ label, x, y }: { label: string; x: number; y: number }) {
  return (
    <svg className="demo-stick" viewBox="-52 -52 104 104">
      <title>{`${label}: ${x.toFixed(2)}, ${y.toFixed(2)}`}</title>
      <circle r="50" />
      <path d="M-50 0H50M0-50V50" />
      <circle r="13" cx={x * 37} cy={y * 37} />
    </svg>
  );
}

interface LogLine {
  id: number;
  text: string;
}

const LOG_LINES = 6;

/** The latest lines for a `Log`, and a stable function that adds one. */
export function useLog() {
  const [lines, setLines] = useState<LogLine[]>([]);
  const log = useCallback((text: string) => {
    setLines((old) => [...old, { id: (old.at(-1)?.id ?? 0) + 1, text }].slice(-LOG_LINES));
  }, []);
  return [lines, log] as const;
}

export function Log({ lines, empty = 'Nothing yet.' }: { lines: LogLine[]; empty?: string }) {
  return (
    <div className="demo-log" role="log" style={{ '--lines': LOG_LINES } as CSSProperties}>
      {lines.length === 0 && empty}
      {lines.map((line) => (
        <div key={line.id} data-latest={line === lines.at(-1)}>
          {line.text}
        </div>
      ))}
    </div>
  );
}
