import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode, useState } from 'react';
import {
  EngineErrorBoundary,
  GameMenu,
  GameShell,
  InputLayer,
  RemapPanel,
  TouchButton,
  button,
  useActionMap,
  useChord,
} from 'react-game-input';
import { expect, test, vi } from 'vitest';
import { mapOf } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import { listenAsEngine } from './helpers.js';

const ALL = ['keydown', 'keyup', 'keypress', 'pointerdown', 'pointerup', 'mousedown', 'mouseup'];

function Paused({ isOpen = true, ...props }) {
  const [isShown, setShown] = useState(isOpen);
  useChord('KeyP', () => setShown(true));
  return (
    <StrictMode>
      <canvas data-testid="canvas" />
      {isShown && (
        <GameMenu modal isolate onBack={() => setShown(false)} {...props}>
          <button onClick={() => setShown(false)}>Resume</button>
          <input aria-label="Name" />
        </GameMenu>
      )}
    </StrictMode>
  );
}

test('a kit on the document hears a menu, and an engine on the window does not', async () => {
  const engine = listenAsEngine(window, [...ALL, 'click']);
  renderGame(<Paused />);
  const kit = listenAsEngine(document, ['keydown', 'click']);
  await userEvent.keyboard('[ArrowDown]');
  expect(document.activeElement).toBe(screen.getByLabelText('Name'));
  await userEvent.click(screen.getByText('Resume'));
  expect(kit).toEqual(['keydown ArrowDown', 'click']);
  expect(engine).toEqual([]);

  await userEvent.keyboard('[KeyW]');
  expect(engine).toEqual(['keydown KeyW', 'keypress KeyW', 'keyup KeyW']);
});

test('an engine on the document cannot prevent typing', () => {
  listenAsEngine(document, ['keydown'], { prevents: true });
  renderGame(<Paused />);
  expect(fireEvent.keyDown(screen.getByLabelText('Name'), { key: 'w', code: 'KeyW' })).toBe(true);
  fireEvent.keyUp(screen.getByLabelText('Name'), { key: 'w', code: 'KeyW' });
});

test('nor can one on the window', async () => {
  listenAsEngine(window, ['keydown', 'keypress'], { prevents: true });
  renderGame(<Paused />);
  await userEvent.type(screen.getByLabelText('Name'), 'was d okk{Backspace}');
  expect(screen.getByLabelText<HTMLInputElement>('Name').value).toBe('was d ok');
});

test('the engine gets the release of what it saw pressed, and of nothing else', async () => {
  const user = userEvent.setup();
  const engine = listenAsEngine(window, ['keydown', 'keyup', 'mousedown', 'mouseup']);
  renderGame(<Paused isOpen={false} />);
  await user.pointer({ keys: '[MouseLeft>]', target: screen.getByTestId('canvas') });
  await user.keyboard('[KeyW>][KeyP]');
  fireEvent.keyDown(document.activeElement!, { code: 'KeyW', repeat: true });
  await user.keyboard('[KeyS][/KeyW]');
  await user.pointer({ keys: '[/MouseLeft]', target: screen.getByText('Resume') });
  expect(engine).toEqual([
    'mousedown',
    'keydown KeyW',
    'keydown KeyP',
    'keyup KeyP',
    'keyup KeyW',
    'mouseup',
  ]);
});

test('the key that closes the menu stays from the engine, repeats and all', async () => {
  const engine = listenAsEngine(window, ALL);
  renderGame(<Paused />);
  await userEvent.keyboard('[Escape>3/]');
  expect(screen.queryByText('Resume')).toBeNull();
  expect(engine).toEqual([]);
});

test("a pad's click stays from the engine", () => {
  const engine = listenAsEngine(window, ALL);
  const { rig } = renderGame(<Paused />);
  rig.connectGamepad().tap('Pad.South');
  expect(screen.queryByText('Resume')).toBeNull();
  expect(engine).toEqual([]);
});

test('actions in the layer still hear the mouse', async () => {
  const onPress = vi.fn();
  const Inside = () => (useChord('Mouse.Left', onPress), (<p>Click to go on</p>));
  renderGame(
    <InputLayer modal isolate>
      <Inside />
    </InputLayer>,
  );
  await userEvent.click(screen.getByText('Click to go on'));
  expect(onPress).toHaveBeenCalledOnce();
});

test('a drag that waits on the window ends, over nothing', () => {
  const onRelease = vi.fn();
  renderGame(<Paused />);
  const handle = screen.getByText('Resume');
  window.addEventListener('pointerup', onRelease, { once: true });
  fireEvent.pointerDown(handle, { pointerId: 1, clientX: 5 });
  fireEvent.pointerUp(handle, { pointerId: 1, clientX: 50 });
  expect(onRelease.mock.calls[0][0]).toMatchObject({ pointerId: 1, clientX: -10_000 });
});

test.each([{ isolate: false }, { player: 1 }, { enabled: false }])(
  'with %o the keyboard reaches the engine',
  async (props) => {
    const engine = listenAsEngine(window, ['keydown']);
    renderGame(<Paused {...props} />);
    await userEvent.keyboard('[KeyW]');
    expect(engine).toEqual(['keydown KeyW']);
  },
);

const map = mapOf({ jump: button('Space') });
function Crash(): never {
  throw new Error('Broken');
}
const Touch = () => (useActionMap(map), (<TouchButton map={map} action="jump" />));

test.each([
  ['the controls screen', <RemapPanel key="" maps={[map]} />],
  ['a touch button', <Touch key="" />],
  [
    'a recovery screen',
    <EngineErrorBoundary key="">
      <Crash />
    </EngineErrorBoundary>,
  ],
])('%s isolates itself, and not the page around it', async (_, ui) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const engine = listenAsEngine(window, ['mousedown', 'touchstart']);
  const { container } = renderGame(ui);
  fireEvent.mouseDown(container.firstElementChild!);
  fireEvent.touchStart(container.firstElementChild!);
  expect(engine).toEqual([]);
  fireEvent.mouseDown(document.body);
  expect(engine).toEqual(['mousedown']);
});

test("a tap on the shell's pause button stays from the engine", async () => {
  renderGame(
    <GameShell name="old" maps={[map]} playing touchControls={false}>
      <canvas />
    </GameShell>,
  );
  await userEvent.pointer({ keys: '[TouchA]', target: document.body });
  const target = await screen.findByRole('button', { name: 'Pause' });
  const engine = listenAsEngine(window, ALL);
  await userEvent.pointer({ keys: '[TouchA]', target });
  await screen.findByRole('dialog');
  expect(engine).toEqual([]);
});
