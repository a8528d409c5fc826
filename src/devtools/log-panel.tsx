import { memo, useState, type ReactNode } from 'react';
import type { LogEntry } from './probe.js';

const KINDS = {
  '': 'Everything',
  ignored: 'Presses that did nothing',
  control: 'Presses that were taken',
  action: 'Actions',
  device: 'Devices',
  error: 'Errors',
};

interface LogPanelProps {
  readonly log: readonly LogEntry[];
  readonly onClear: () => void;
}

function Log({ log, onClear }: LogPanelProps): ReactNode {
  const [search, setSearch] = useState('');
  const [kind, setKind] = useState('');
  const words = search.toLowerCase().split(/\s+/);
  const shown = log.filter((entry) => {
    const line = `${entry.subject} ${entry.text}`.toLowerCase();
    return (!kind || entry.kind === kind) && words.every((word) => line.includes(word));
  });
  return (
    <>
      <div className="rgi-inspector-tools">
        <input
          type="search"
          aria-label="Filter events"
          placeholder="Filter"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <select
          aria-label="Kind of event"
          value={kind}
          onChange={({ target }) => setKind(target.value)}
        >
          {Object.entries(KINDS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <button type="button" onClick={onClear}>
          Clear
        </button>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <ol className="rgi-inspector-log" aria-label="Events, newest first" tabIndex={0}>
        {shown.map(({ id, time, kind: entryKind, subject, text }) => (
          <li key={id} data-kind={entryKind}>
            <small>{(time / 1000).toFixed(2)}</small> <strong>{subject}</strong> <span>{text}</span>
          </li>
        ))}
        {!shown.length && <li>{log.length ? 'No event matches.' : 'No events yet.'}</li>}
      </ol>
    </>
  );
}

export const LogPanel = /* @__PURE__ */ memo(Log);
