import { useRef } from 'react';
import { render } from '@testing-library/react';
import {
  InputProvider,
  TouchButton,
  TouchDPad,
  TouchStick,
  button,
  defineActionMap,
  delta,
  point,
  useTouch,
  vector,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { expect, onTestFinished, test } from 'vitest';
import { send, touch } from '../../support/cdp.js';
import { clientPoint, frames } from '../../support/driver.js';
import { Filler, Listener, settledScroll } from '../../support/scene.js';

const map = defineActionMap('touch', {
  move: vector([]),
  aim: vector([]),
  fire: button([]),
  click: button(['Mouse.Left', 'Mouse.DoubleClick']),
  // A busy machine can turn a tap into a long press.
  gesture: button(['Touch.Tap', 'Touch.LongPress']),
  at: point('Touch.Position'),
  drag: delta('Touch.Drag'),
  pan: delta('Touch.Pan'),
  pinch: delta('Touch.Pinch'),
  rotate: delta('Touch.Rotate'),
});

function play(controls?, { isEmbedded = true } = {}) {
  const game = { log: [], input: undefined, fingers: [] };
  const keepFingers = (fingers) => (game.fingers = fingers);
  const Gestures = () => (keepFingers(useTouch()), null);
  function Game() {
    const target = useRef(null);
    return (
      <InputProvider target={isEmbedded ? target : undefined} storageKey={null}>
        <div ref={target} style={{ position: 'relative', width: 600, height: 400 }}>
          <canvas width={600} height={400} />
          <Listener map={map} log={game.log} onReader={(input) => (game.input = input)} />
          <Gestures />
          {controls}
        </div>
        <Filler />
      </InputProvider>
    );
  }
  return Object.assign(game, render(<Game />));
}

const shifted = (where, x, y) => ({ x: clientPoint(where).x + x, y: clientPoint(where).y + y });
const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

test('two sticks and a button each follow their own finger, and make no gesture', async () => {
  const { input, log, fingers, getByLabelText } = play(
    <>
      <TouchStick map={map} action="move" size={100} />
      <TouchStick map={map} action="aim" size={100} corner="bottom-right" />
      <TouchButton map={map} action="fire" corner="top-right" />
    </>,
  );
  await touch.start(1, getByLabelText('Move'));
  await touch.start(2, getByLabelText('Aim'));
  await touch.start(3, getByLabelText('Fire'));
  await touch.move(1, shifted(getByLabelText('Move'), 25, 0));
  await touch.move(2, shifted(getByLabelText('Aim'), 0, -150));
  expect(input.read()).toMatchObject({
    move: near(0.5, 0),
    aim: near(0, -1),
    fire: { held: true },
  });
  expect(fingers).toEqual([]);
  await touch.end(1);
  expect(input.read()).toMatchObject({ move: near(0, 0), aim: near(0, -1), fire: { held: true } });
  await touch.cancel();
  expect(input.read()).toMatchObject({
    aim: near(0, 0),
    fire: { canceled: true },
    pan: near(0, 0),
  });
  expect(log.filter((line) => /click|gesture/.test(line))).toEqual([]);
});

test('a tap on a button presses it once', async () => {
  const { log, getByLabelText } = play(<TouchButton map={map} action="fire" />);
  await touch.start(1, getByLabelText('Fire'));
  await touch.end(1);
  await frames(10);
  expect(log).toEqual(['press fire', 'release fire']);
});

test('a floating stick centres under the thumb, while another finger drags', async () => {
  const { input, container } = play(<TouchStick map={map} action="move" size={100} floating />);
  await touch.start(1, { x: 200, y: 120 });
  expect(input.read().move.held).toBe(false);
  expect(clientPoint(container.querySelector('.rgi-touch-face'))).toEqual(near(200, 120));
  await touch.start(2, { x: 400, y: 100 });
  await touch.move(1, { x: 200, y: 145 });
  await touch.move(2, { x: 460, y: 100 });
  expect(input.read()).toMatchObject({ move: near(0, 0.5), drag: near(60, 0), pinch: near(0, 0) });
  await touch.cancel();
});

test('a thumb rolls across a d-pad, and a switch of apps centres it', async () => {
  const { input, getByLabelText } = play(<TouchDPad map={map} action="move" />);
  await touch.start(1, shifted(getByLabelText('Move'), -45, 0));
  expect(input.read().move).toMatchObject(near(-1, 0));
  await touch.move(1, shifted(getByLabelText('Move'), 0, 45));
  expect(input.read().move).toMatchObject(near(0, 1));
  // The test's page is a frame, so this takes the focus from its whole window.
  window.parent.focus();
  onTestFinished(() => window.focus());
  await frames();
  expect(input.read().move).toMatchObject({ x: 0, y: 0, canceled: true });
  await touch.cancel();
});

test('controls keep out of the unsafe area', async () => {
  await send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 40, bottom: 30 } });
  onTestFinished(() => send('Emulation.setSafeAreaInsetsOverride', { insets: {} }));
  const { getByLabelText } = play(<TouchStick map={map} action="move" offset={[10, 10]} />);
  await frames();
  expect(getComputedStyle(getByLabelText('Move'))).toMatchObject({ left: '50px', bottom: '40px' });
});

test('taps never click the mouse', async () => {
  const { log } = play();
  for (let i = 0; i < 2; i++) {
    await touch.start(1, { x: 200, y: 200 });
    await touch.end(1);
  }
  await frames(10);
  expect(log).toEqual(['press gesture', 'release gesture', 'press gesture', 'release gesture']);
});

test('a pinch zooms and turns, and lifting one finger causes no jump', async () => {
  const { input, fingers } = play();
  await touch.start(1, { x: 200, y: 100 });
  await touch.start(2, { x: 300, y: 100 });
  await touch.move(2, { x: 200, y: 300 });
  expect(fingers).toHaveLength(2);
  expect(input.read()).toMatchObject({
    pinch: near(Math.LN2, 0),
    rotate: near(Math.PI / 2, 0),
    pan: near(-50, 100),
  });
  const { at } = input.snapshot();
  await touch.end(1);
  await touch.move(2, { x: 230, y: 300 });
  expect(input.read()).toMatchObject({ at, drag: near(30, 0), pan: near(0, 0), pinch: near(0, 0) });
  await touch.end(2);
});

test.each([
  ['a target', true],
  ['a canvas', false],
])('only %s loses native scrolling', async (_, isEmbedded) => {
  const { input } = play(null, { isEmbedded });
  async function dragUp(x) {
    await touch.start(1, { x, y: 350 });
    for (const y of [300, 250, 200]) await touch.move(1, { x, y });
    await touch.end(1);
    return settledScroll();
  }
  expect(await dragUp(300)).toBe(0);
  expect(input.read().drag).toMatchObject(near(0, -150));
  expect(await dragUp(800)).toBeGreaterThan(100);
});
