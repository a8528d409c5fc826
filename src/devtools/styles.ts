/** The theme's variables that the inspector uses, with light and dark values for a page without it. */
const COLORS = {
  surface: ['#ffffff', '#181c33'],
  well: ['#f0f2f9', '#101428'],
  control: ['#f6f7fc', '#242a49'],
  line: ['#d9ddec', '#323960'],
  'control-line': ['#848bab', '#6a73a3'],
  text: ['#191d33', '#eef0fc'],
  muted: ['#525978', '#adb4d6'],
  accent: ['#4b40dd', '#a3abff'],
  good: ['#08694a', '#5fe3b3'],
  warning: ['#944100', '#ffbd6b'],
  danger: ['#b81f3c', '#ff93a5'],
  scheme: ['light', 'dark'],
};

const colors = (scheme: number) =>
  Object.entries(COLORS)
    .map(([name, values]) => `--rgi-i-${name}: var(--rgi-${name}, ${values[scheme]});`)
    .join('');

/** It has no quotes or angle brackets, which React 18 would escape on a server. */
export const STYLES = /* @__PURE__ */ (() => `
.rgi-inspector { ${colors(0)} }
@media (prefers-color-scheme: dark) { .rgi-inspector { ${colors(1)} } }
:where(.rgi-inspector) {
  box-sizing: border-box; padding: 1em; overflow: auto; text-align: start;
  border: 1px solid var(--rgi-i-line); border-radius: var(--rgi-radius, 1em);
  background: var(--rgi-i-surface); color: var(--rgi-i-text);
  color-scheme: var(--rgi-i-scheme); accent-color: var(--rgi-i-accent);
  font: 400 13px / 1.45 var(--rgi-font, system-ui, sans-serif); font-variant-numeric: tabular-nums;
}
.rgi-inspector * { box-sizing: border-box; }
.rgi-inspector :focus-visible { outline: 2px solid var(--rgi-i-accent); outline-offset: 1px; }
.rgi-inspector :is(ul, ol, p) { margin: 0; padding: 0; list-style: none; }
.rgi-inspector strong { font-weight: 600; overflow-wrap: anywhere; }
.rgi-inspector small { font-size: 0.92em; color: var(--rgi-i-muted); }
.rgi-inspector small[data-tone] { color: var(--rgi-i-warning); }
.rgi-inspector [role=alert] { color: var(--rgi-i-danger); }
.rgi-inspector details { min-width: 0; }
.rgi-inspector summary {
  margin-bottom: 0.7em; padding: 0.45em 0; border-bottom: 1px solid var(--rgi-i-line);
  color: var(--rgi-i-muted); cursor: pointer;
  font-size: 0.85em; font-weight: 700; letter-spacing: 0.07em; text-transform: uppercase;
}
.rgi-inspector-panels {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr)); gap: 0.8em 1.5em;
}
.rgi-inspector [data-wide=true], .rgi-inspector-verdict { grid-column: 1 / -1; }
.rgi-inspector-row { display: flex; justify-content: space-between; align-items: baseline; gap: 1em; }
.rgi-inspector-row small { flex: none; max-width: 70%; }
.rgi-inspector-list { display: grid; grid-template-columns: 100%; gap: 0.6em; }
.rgi-inspector-device strong { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.rgi-inspector-device .rgi-inspector-chips { height: 1.9em; overflow: hidden; }
.rgi-inspector-pad + .rgi-inspector-chips { height: 5.8em; align-content: start; }
.rgi-inspector-chips { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3em; min-height: 1.9em; }
.rgi-inspector code {
  padding: 0.1em 0.5em; border: 1px solid var(--rgi-i-line); border-radius: 0.4em;
  background: var(--rgi-i-well); color: inherit; overflow-wrap: anywhere;
  font: 0.92em / 1.5 var(--rgi-font-mono, ui-monospace, monospace);
}

.rgi-inspector-verdict {
  min-height: 5.9em; padding: 0.7em 1em; border-radius: 0.5em; background: var(--rgi-i-well);
  border-inline-start: 4px solid var(--rgi-i-tone, var(--rgi-i-control-line));
}
.rgi-inspector-verdict strong { font-size: 1.1em; color: var(--rgi-i-tone); }
.rgi-inspector [data-outcome=taken] { --rgi-i-tone: var(--rgi-i-good); }
.rgi-inspector :is([data-outcome=ignored], [data-outcome=dropped], [data-kind=ignored]) { --rgi-i-tone: var(--rgi-i-warning); }
.rgi-inspector [data-kind=action] { --rgi-i-tone: var(--rgi-i-accent); }
.rgi-inspector [data-kind=error] { --rgi-i-tone: var(--rgi-i-danger); }

.rgi-inspector-pad {
  display: block; width: 100%; max-width: 17em; margin: 0.4em auto;
  stroke: var(--rgi-i-control-line); stroke-width: 1.2; fill: var(--rgi-i-accent);
}
.rgi-inspector-pad path { fill: var(--rgi-i-well); }
.rgi-inspector-pad circle { fill: var(--rgi-i-surface); }
.rgi-inspector-pad circle + circle { fill: var(--rgi-i-control-line); stroke: none; }
.rgi-inspector-pad [data-held=true] circle + circle { fill: var(--rgi-i-accent); }

.rgi-inspector-plots { display: grid; gap: 0.4em; }
.rgi-inspector-plots [data-held=true] span { color: var(--rgi-i-accent); font-weight: 600; }
.rgi-inspector-plots svg {
  display: block; width: 100%; height: 2.2em; border-radius: 0.3em; background: var(--rgi-i-well);
}
.rgi-inspector-plots polyline {
  fill: none; stroke: var(--rgi-i-accent); stroke-width: 1.5; vector-effect: non-scaling-stroke;
}
.rgi-inspector-plots polyline + polyline { stroke: var(--rgi-i-good); stroke-dasharray: 4 2; }

.rgi-inspector-tools { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em; margin-bottom: 0.6em; }
.rgi-inspector-tools input { flex: 1 1 8em; min-width: 0; }
.rgi-inspector-tools :is(button, select, [type=search]) {
  height: 2.2em; padding: 0 0.8em; border: 1px solid var(--rgi-i-control-line); border-radius: 0.5em;
  background: var(--rgi-i-control); color: inherit; font: inherit;
}
.rgi-inspector-tools button { cursor: pointer; }
.rgi-inspector-tools button:hover { border-color: var(--rgi-i-accent); }
.rgi-inspector-tools [data-recording=true] { border-color: currentColor; color: var(--rgi-i-danger); }

.rgi-inspector .rgi-inspector-log {
  height: 11em; padding: 0.5em 0.8em; overflow: auto; border-radius: 0.5em; background: var(--rgi-i-well);
}
.rgi-inspector-log li { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.6em; padding: 0.1em 0; }
.rgi-inspector-log small { min-width: 3.6em; }
.rgi-inspector-log strong { min-width: 11em; color: var(--rgi-i-tone); }
.rgi-inspector-log span { flex: 1 1 16em; }
`)();
