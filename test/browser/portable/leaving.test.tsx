import { render, screen } from '@testing-library/react';
import { StrictMode, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import {
  InputProvider,
  button,
  defineActionMap,
  useAutoPause,
  useInputFocus,
  useMenuNavigation,
} from 'react-game-input';
import { describe, expect, onTestFinished, test } from 'vitest';
import { frames, keyboard, mouse } from '../../support/driver.js';
import { Listener } from '../../support/scene.js';
import { plugSimulatedPad } from '../../support/simulated-pad.js';

const map = defineActionMap('leaving', { walk: button('KeyW'), fire: button('Pad.South') });
const STAGE = { width: 400, height: 200 };
const BLANK = { x: 800, y: 600 };
const get = (id: string) => screen.getByTestId(id);

function Pause({ reasons, wrap }) {
  const [isPaused, setPaused] = useState(false);
  useAutoPause(({ reason }) => (reasons.push(reason), setPaused(true)));
  const resume = (
    <button data-testid="resume" onClick={() => setPaused(false)}>
      Resume
    </button>
  );
  return isPaused && wrap(resume);
}

const Status = () => <p data-testid="status">{useInputFocus() ? 'playing' : 'idle'}</p>;

function Game({ id, children }) {
  const target = useRef<HTMLDivElement>(null);
  return (
    <InputProvider target={target} storageKey={null}>
      <div ref={target} data-testid={id} style={STAGE}>
        {children}
      </div>
    </InputProvider>
  );
}

async function play(wrap = (resume) => resume) {
  const [log, reasons] = [[], []] as string[][];
  const pad = plugSimulatedPad();
  onTestFinished(() => pad.unplug());
  render(
    <StrictMode>
      <Game id="game">
        <Listener map={map} log={log} />
        <Pause reasons={reasons} wrap={wrap} />
        <Status />
        <div data-testid="panel">
          <button data-testid="shop">Shop</button>
        </div>
      </Game>
      <input data-testid="field" />
      <dialog data-testid="dialog">
        <button>One</button>
        <button data-testid="two">Two</button>
      </dialog>
      <iframe data-testid="frame" title="Advert" sandbox="" srcDoc="<p>Advert</p>" />
      <iframe data-testid="own frame" title="Help" />
      <Game id="other">
        <Listener map={map} log={[]} />
        <button data-testid="start">Start</button>
      </Game>
    </StrictMode>,
  );
  await mouse.click(get('shop'));
  const setPad = async (value) => (pad.press('South', value), frames(3));
  return { log, reasons, setPad };
}

const dialog = () => get('dialog') as HTMLDialogElement;

describe('the player has not left', () => {
  test.each([
    ['is removed', () => get('shop').remove()],
    ['is disabled', () => get('shop').setAttribute('disabled', '')],
    ['is hidden', () => (get('panel').hidden = true)],
    ['is made inert', () => get('panel').setAttribute('inert', '')],
    ['is blurred by script', () => get('shop').blur()],
    [
      'sends a blur that bubbles',
      () => get('shop').dispatchEvent(new Event('blur', { bubbles: true })),
    ],
  ])('when the focused button %s, and keys go on', async (_, change) => {
    const { log, reasons, setPad } = await play();
    await keyboard.down('KeyW');
    await setPad(1);
    change();
    await frames(4);
    await keyboard.up('KeyW');
    await setPad(0);
    expect(get('status').textContent).toBe('playing');
    await keyboard.down('KeyW');
    expect(log).toEqual(['press walk', 'press fire', 'release walk', 'release fire', 'press walk']);
    expect(reasons).toEqual([]);
  });

  test.each([
    ['a field of the page', () => get('field').focus(), 'release'],
    ['a dialog outside the game', () => dialog().showModal(), 'release'],
    ['a button of another game', () => get('start').focus(), 'release'],
    ['a frame of another origin', () => get('frame').focus(), 'cancel'],
    ['a frame, which takes the key-ups', () => get('own frame').focus(), 'cancel'],
  ])('when a script focuses %s', async (_, change, end) => {
    const { log, reasons, setPad } = await play();
    await keyboard.down('KeyW');
    await setPad(1);
    change();
    await frames(4);
    await keyboard.up('KeyW');
    await setPad(0);
    await setPad(1);
    expect(log).toEqual(['press walk', 'press fire', `${end} walk`, 'release fire', 'press fire']);
    expect(reasons).toEqual([]);
  });

  test('while they click and tab in a dialog that the game opened', async () => {
    const { log, reasons } = await play();
    dialog().showModal();
    await keyboard.tap('Tab');
    await mouse.click(get('two'));
    await mouse.click(BLANK);
    dialog().close();
    await keyboard.down('KeyW');
    expect([log, reasons]).toEqual([['press walk'], []]);
  });
});

describe('the player has left', () => {
  describe.each([
    ['', () => {}],
    [', once the focus was dropped', () => get('shop').blur()],
  ])('by their own act%s', (_, before) => {
    test.each([
      ['a click on the page', () => mouse.click(BLANK)],
      ['a click in a field', () => mouse.click(get('field'))],
      ['a click in a frame', () => mouse.click(get('frame'))],
      ['a click in another game', () => mouse.click(get('other'))],
      ['Tab', async () => (await keyboard.tap('Tab'), keyboard.tap('Tab'))],
    ])('%s', async (__, leave) => {
      const { log, reasons } = await play(() => null);
      await keyboard.down('KeyW');
      before();
      await leave();
      await expect.poll(() => reasons).toEqual(['blur']);
      expect(log).toEqual(['press walk', 'cancel walk']);
    });
  });

  test('again when the tab is hidden, if they played on by pad', async () => {
    const { reasons, setPad } = await play(() => null);
    await mouse.click(BLANK);
    await setPad(1);
    Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
    onTestFinished(() => void Reflect.deleteProperty(document, 'visibilityState'));
    document.dispatchEvent(new Event('visibilitychange'));
    expect(reasons).toEqual(['blur', 'hidden']);
  });
});

test('a game inside another game keeps its held keys', async () => {
  const log = [];
  render(
    <Game id="outer">
      <Listener map={map} log={[]} />
      <Game id="inner">
        <Listener map={map} log={log} />
      </Game>
    </Game>,
  );
  await mouse.click(get('inner'));
  await keyboard.down('KeyW');
  await keyboard.tap('KeyX');
  expect(log).toEqual(['press walk']);
});

const overlay = { position: 'fixed', left: 150, top: 100 } as const;

test.each([
  ['inside the game', (resume) => resume],
  [
    'portalled over it',
    (resume) => createPortal(<div style={overlay}>{resume}</div>, document.body),
  ],
])('Resume resumes, %s, and the next leaving pauses again', async (_, wrap) => {
  const { log, reasons } = await play(wrap);
  await mouse.click(BLANK);
  await mouse.click(await screen.findByTestId('resume'));
  await frames(4);
  expect(screen.queryByTestId('resume')).toBeNull();
  await keyboard.tap('KeyW');
  await mouse.click(BLANK);
  expect([log, reasons]).toEqual([
    ['press walk', 'release walk'],
    ['blur', 'blur'],
  ]);
});

test('a pause menu does not hand the keyboard back to the frame that the player clicked', async () => {
  function Menu({ children }) {
    const menu = useRef<HTMLDivElement>(null);
    useMenuNavigation(menu);
    return <div ref={menu}>{children}</div>;
  }
  const log = [];
  render(
    <>
      <Listener map={map} log={log} />
      <Pause reasons={[]} wrap={(resume) => <Menu>{resume}</Menu>} />
      <iframe data-testid="frame" title="Advert" sandbox="" srcDoc="<p>Advert</p>" />
    </>,
  );
  await mouse.click(get('frame'));
  await mouse.click(await screen.findByTestId('resume'));
  await frames(3);
  await keyboard.down('KeyW');
  await keyboard.up('KeyW');
  expect(log).toEqual(['press walk', 'release walk']);
});
