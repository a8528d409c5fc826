/** What `reader.test.ts` plays. It runs in the page, and the test calls what it puts on `window`. */
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import {
  ActionPrompt,
  AssetError,
  EngineErrorBoundary,
  GameShell,
  InputProvider,
  OnScreenKeyboard,
  PadNavigation,
  RemapPanel,
  EngineError,
  button,
  defineActionMap,
  useActionMap,
  useEngineError,
  vector,
  WASD,
} from 'react-game-input';
import '../../src/components/styles.css';
import { plugSimulatedPad } from '../support/simulated-pad.js';

const play = defineActionMap('play', {
  jump: button(['Space', 'Pad.South']),
  fire: button(['KeyF', 'Pad.West']),
  reload: button('KeyR', { hold: true }),
  move: vector(WASD),
});

/** The keys that reached the page. */
const received: string[] = [];
addEventListener(
  'keydown',
  ({ code, timeStamp }) => {
    received.push(code);
    Object.assign(window, { lastKeyTime: timeStamp });
  },
  true,
);
addEventListener('click', () => Object.assign(window, { clicked: true }));

function Game({ isStarted = false }) {
  const [isOnTitle, setOnTitle] = useState(!isStarted);
  useActionMap(play);
  Object.assign(window, useEngineError());
  return (
    <>
      {isOnTitle && <button onClick={() => setOnTitle(false)}>Play</button>}
      <p>Score: 12</p>
      <p>
        <ActionPrompt map={play} action="reload" /> to reload
      </p>
    </>
  );
}

function Title() {
  const [isStarted, setStarted] = useState(false);
  return isStarted ? (
    <Game isStarted />
  ) : (
    <button onClick={() => setStarted(true)}>New game</button>
  );
}

function Embedded({ as: Box = 'div', ...props }) {
  const target = useRef(null);
  return (
    <>
      <Box ref={target} {...props} aria-label="Asteroids">
        <InputProvider target={target} storageKey={null}>
          <EngineErrorBoundary showDetails={false}>
            <Game />
          </EngineErrorBoundary>
        </InputProvider>
      </Box>
      <a href="#rules">Rules</a>
    </>
  );
}

function NameEntry() {
  const [name, setName] = useState('');
  return (
    <InputProvider storageKey={null}>
      <label>
        Your name <input value={name} onChange={(event) => setName(event.target.value)} />
      </label>
      <PadNavigation />
      <OnScreenKeyboard />
    </InputProvider>
  );
}

const SCENES: Record<string, ReactNode> = {
  panel: (
    <InputProvider storageKey={null}>
      <RemapPanel maps={[play]} captureTimeout={60_000} />
    </InputProvider>
  ),
  embedded: <Embedded />,
  section: <Embedded as="section" />,
  // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an <img> cannot be drawn on
  picture: <Embedded as="canvas" role="img" />,
  shell: (
    <GameShell name="test" storageKey={null} maps={[play]}>
      <Title />
    </GameShell>
  ),
  name: <NameEntry />,
  recovery: (
    <InputProvider storageKey={null}>
      <EngineErrorBoundary showDetails={false}>
        <Game />
      </EngineErrorBoundary>
    </InputProvider>
  ),
};

const root = createRoot(document.getElementById('root')!);
const frame = () => new Promise(requestAnimationFrame);
const frames = () => frame().then(frame).then(frame);
const pads: ReturnType<typeof plugSimulatedPad>[] = [];
const plug = () => pads.unshift(plugSimulatedPad());
const unplug = () => pads.splice(0).forEach((pad) => pad.unplug());
let shows = 0;
const line = document.createElement('output');
line.className = 'rgi-visually-hidden';

Object.assign(window, {
  received,
  clicked: false,
  AssetError,
  EngineError,
  /** Shows a scene afresh. */
  async show(name: string) {
    unplug();
    received.length = 0;
    flushSync(() => root.render(<div key={++shows}>{SCENES[name]}</div>));
    await frames();
  },
  async tap(name) {
    if (!pads.length) plug();
    const [pad] = pads;
    await frames();
    pad.press(name);
    await frames();
    pad.release(name);
    await frames();
  },
  plug,
  unplug,
  /** Has the screen reader say something. All outside a modal dialog is silent. */
  async say(text: string) {
    const place = document.querySelector(':modal') ?? document.body;
    line.textContent = '';
    if (line.parentNode !== place) place.append(line);
    await frames();
    line.textContent = text;
  },
});
