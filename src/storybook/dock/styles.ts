const SURFACE = ['#ffffff', '#181c33'];
const COLORS = {
  surface: SURFACE,
  well: ['#f0f2f9', '#101428'],
  control: ['#f6f7fc', '#242a49'],
  line: ['#d9ddec', '#323960'],
  edge: ['#848bab', '#6a73a3'],
  text: ['#191d33', '#eef0fc'],
  muted: ['#525978', '#adb4d6'],
  accent: ['#4b40dd', '#a3abff'],
  'on-accent': ['#ffffff', '#101428'],
  motor: ['#e07800', '#ffbd6b'],
  scheme: ['light', 'dark'],
};

const colors = (scheme: number) =>
  Object.entries(COLORS)
    .map(([name, values]) => `--${name}: ${values[scheme]};`)
    .join('');

const DARK = '@media (prefers-color-scheme: dark)';
/** The dock is beside the story, but under it on an upright phone. */
const BESIDE = '@media (min-width: 700px), (orientation: landscape)';
const UNDER = '@media (max-width: 699.98px) and (orientation: portrait)';
const WIDTH = 'min(280px, 40vw)';
const HEIGHT = '252px';

/** For the page: a border of the root takes the dock's room out of the story's. */
export const ROOM_STYLES = /* @__PURE__ */ (() => `
:root { box-sizing: border-box; min-height: 100%; border: 0 solid ${SURFACE[0]}; }
${DARK} { :root { border-color: ${SURFACE[1]}; } }
${BESIDE} {
  :root { --rgi-story-pads-right: ${WIDTH}; border-right-width: ${WIDTH}; }
  :root .rgi-osk { right: ${WIDTH}; max-width: calc(98vw - ${WIDTH}); }
}
${UNDER} {
  :root { --rgi-story-pads-bottom: ${HEIGHT}; }
  :root { border-bottom-width: ${HEIGHT}; scroll-padding-bottom: ${HEIGHT}; }
  :root .rgi-osk { margin-bottom: ${HEIGHT}; }
}
`)();

export const DOCK_STYLES = /* @__PURE__ */ (() => `
:host { all: initial !important; display: contents !important; }
* { box-sizing: border-box; }
.dock { ${colors(0)} }
${DARK} { .dock { ${colors(1)} } }
.dock {
  display: flex; flex-direction: column; gap: 8px; width: fit-content; max-width: 100%;
  margin: 12px 0 0; padding: 10px 12px; overflow: auto; overscroll-behavior: contain;
  border: 1px solid var(--line); border-radius: 12px;
  background: var(--surface); color: var(--text); color-scheme: var(--scheme);
  font: 400 12px / 1.3 system-ui, sans-serif; direction: ltr;
  pointer-events: auto; touch-action: manipulation; -webkit-tap-highlight-color: transparent;
  -webkit-user-select: none; user-select: none; -webkit-touch-callout: none;
}
.dock[data-floats] { position: fixed; z-index: 2147483647; margin: 0; }
.bar { display: flex; align-items: center; gap: 6px; }
.bar p, .bar strong { flex: 1; min-width: 0; margin: 0; }
.bar p { color: var(--muted); }
.bar strong { overflow: hidden; font-weight: 600; text-overflow: ellipsis; white-space: nowrap; }
.bar button {
  flex: none; height: 28px; padding: 0 9px; border: 1px solid var(--edge); border-radius: 7px;
  background: var(--control); color: inherit; font: inherit; cursor: pointer;
}
.bar button:hover { border-color: var(--accent); }
.bar button:disabled { opacity: 0.5; pointer-events: none; }
.bar button[aria-pressed=true] { background: var(--accent); color: var(--on-accent); }
.bar svg {
  display: block; width: 22px; fill: none; stroke: currentColor;
  stroke-width: 1.7; stroke-linecap: round; stroke-linejoin: round;
}
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }

.pads { display: flex; flex-wrap: wrap; gap: 8px 16px; }
.pads[hidden] { display: none; }
fieldset { flex: none; width: 256px; min-width: 0; max-width: 100%; margin: 0; padding: 0; border: 0; }
.pad { position: relative; margin-top: 6px; }
.pad svg { display: block; overflow: visible; stroke-linecap: round; stroke-linejoin: round; }
[data-connected=false] .pad svg { opacity: 0.35; }
.state { position: absolute; inset: auto 0 4%; color: var(--muted); font-weight: 600; text-align: center; }
.pad button {
  position: absolute; padding: 0; border: 0; border-radius: 99px; background: none;
  cursor: pointer; touch-action: none;
}
.pad button[data-control$=Stick] { cursor: grab; }
.pad button[aria-disabled=true] { cursor: not-allowed; }
@media (hover: hover) { .pad button[aria-disabled=false]:hover { background: #8e96c04d; } }

${BESIDE} {
  .dock[data-floats] {
    inset: 0 0 auto auto; width: ${WIDTH}; max-height: 100%; border-color: transparent; border-radius: 0 0 0 12px;
  }
}
${UNDER} {
  .dock[data-floats] {
    inset: auto 0 0; width: 100%; height: ${HEIGHT}; flex-direction: row-reverse; align-items: flex-start;
    gap: 6px; padding: 8px; overflow: hidden; border-width: 1px 0 0; border-radius: 0;
  }
  [data-floats] .bar p { display: none; }
  [data-floats] .pads { flex: 1; flex-wrap: nowrap; min-width: 0; overflow: auto hidden; }
  [data-floats] fieldset { width: 290px; margin: 0 auto; }
  [data-floats] fieldset:not(:only-child) { width: 268px; }
}
.dock[data-folded=true] { width: fit-content; height: auto; padding: 0; border: 0; border-radius: 0; background: none; }
.dock[data-folded=true][data-floats] { inset: calc(50% - 18px) 0 auto auto; }
[data-folded=true] .bar button { height: 36px; padding: 0 5px; }
[data-folded=true][data-floats] .bar button { border-right: 0; border-radius: 9px 0 0 9px; }

.rgi-diagram-shell { fill: var(--line); stroke: var(--edge); stroke-width: 1.5; }
.rgi-diagram-well { fill: var(--well); stroke: var(--edge); }
.rgi-glyph { color: #ffffff; }
.rgi-glyph-body { fill: #20253f; stroke: #8e96c0; }
.rgi-glyph-seam { fill: none; stroke: #8e96c0; stroke-width: 0.75; }
.rgi-glyph-mark { fill: none; stroke: currentColor; stroke-width: 1.7; }
.rgi-glyph-lit { fill: currentColor; }
.rgi-glyph-dim { fill: #8e96c0; opacity: 0.7; }
.rgi-glyph-text { fill: currentColor; font-weight: 700; text-anchor: middle; }
[data-family=xbox][data-button=South], [data-family=playstation][data-button=North] { color: #6fe08a; }
[data-family=xbox][data-button=East], [data-family=playstation][data-button=East] { color: #ff8585; }
[data-family=xbox][data-button=West], [data-family=playstation][data-button=South] { color: #82b8ff; }
[data-family=xbox][data-button=North] { color: #ffd95e; }
[data-family=playstation][data-button=West] { color: #f7a3e0; }
.pad .rgi-glyph[data-pressed] { color: var(--on-accent); }
[data-pressed] .rgi-glyph-body { fill: var(--accent); }
[data-tilted] .rgi-glyph-body { stroke: var(--accent); stroke-width: 3; }
.motor { fill: var(--motor); }
@media (prefers-reduced-motion: no-preference) {
  [data-rumbling=true] svg { animation: shake 90ms linear infinite; }
}
@keyframes shake { 25% { transform: translateX(-1px); } 75% { transform: translateX(1px); } }
`)();
