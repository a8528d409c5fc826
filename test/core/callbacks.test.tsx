import { flushSync } from 'react-dom';
import { useState } from 'react';
import {
  axis,
  button,
  defineDevice,
  defineInteraction,
  point,
  useActionMap,
  useActionSelector,
  vector,
} from 'react-game-input';
import { addMotion, subscribeToActions } from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { renderResults } from '../react/helpers.js';
import { activate, createRig, keyDown, keyUp, mapOf } from './helpers.js';

const boom = () => {
  throw new Error('Boom');
};
const JUMP = ['press jump', 'release jump'];

/** `jumps` taps another map's key, and tells what its handlers heard. */
function start() {
  const onError = vi.fn();
  const rig = createRig({ onError });
  const other = activate(rig, { jump: button('KeyJ') });
  const jumps = () => (rig.tap('KeyJ'), other.log.splice(0));
  return { rig, other, jumps, errors: () => onError.mock.calls.length };
}

describe.each([
  ['throws', boom, true],
  ['gives null', () => null, false],
  ['gives nothing', () => {}, false],
  ['gives NaN', () => ({ x: NaN, y: 1 }), false],
  ['gives a getter that throws', () => Object.defineProperty({}, 'x', { get: boom }), true],
])('a function that %s', (_, fail, isError) => {
  it('as `origin` aims from the centre, until it gives a place', () => {
    const { rig, jumps, errors } = start();
    let origin = fail;
    const { read } = activate(rig, { aim: vector('Mouse.Position') }, { origin: () => origin() });
    rig.move('Mouse.Position', innerWidth / 2, 0);
    expect([read().aim, read().aim]).toMatchObject([
      { x: 0, y: -1 },
      { x: 0, y: -1 },
    ]);
    origin = () => ({ x: 0, y: 0 });
    expect([read().aim.x, jumps(), errors()]).toEqual([1, JUMP, +isError]);
  });

  it('as `toWorld` leaves the last place, and loses no press of a reader or a store', () => {
    const { rig, errors } = start();
    let convert = ({ x, y }) => ({ x: x / 10, y: y / 10 });
    const options = { toWorld: (position) => convert(position) };
    const map = mapOf({ at: point('Mouse.Position'), fire: button('Space') });
    const { read } = activate(rig, map, options);
    const listener = vi.fn();
    subscribeToActions(rig.manager, map, listener, options);
    rig.move('Mouse.Position', 50, 70);
    rig.advance(50);
    read();
    convert = fail;
    rig.press('Space');
    rig.move('Mouse.Position', 90, 90);
    rig.advance(50);
    const place = { x: 5, y: 7 };
    expect(read()).toMatchObject({ at: place, fire: { presses: 1 } });
    expect(listener.mock.lastCall[0]).toMatchObject({ at: place, fire: { held: true } });
    expect(errors()).toBe(isError ? 2 : 0);
  });

  it("as a selector's `origin` keeps no button held", () => {
    const map = mapOf({ aim: vector('Mouse.Position'), fire: button('Space') });
    const { rig, results } = renderResults(
      () => useActionSelector(map, ({ aim, fire }) => [aim.y, fire.held], { origin: fail }),
      { onError() {} },
    );
    rig.press('Space');
    rig.move('Mouse.Position', innerWidth / 2, 0);
    rig.release('Space');
    rig.advance(50);
    expect(results.at(-1)).toEqual([-1, false]);
  });
});

describe('an interaction', () => {
  const plain = {
    onDown: (action) => (action.press(), action.wait(50)),
    onUp: (action) => action.release(),
  };

  it.each(['onUp', 'onTimeout', 'onChange'])(
    'whose %s throws is canceled, and starts over',
    (step) => {
      const { rig, errors } = start();
      const interaction = defineInteraction({
        ...plain,
        [step]: vi.fn(plain[step]).mockImplementationOnce(boom),
      });
      const { log, read } = activate(rig, { go: button('Space', { interaction, repeat: true }) });
      rig.press('Space');
      rig.advance(100);
      rig.release('Space');
      rig.advance(1000);
      expect([read().go.held, errors()]).toEqual([false, 1]);
      rig.tap('Space');
      expect(log).toEqual(['press go', 'cancel go', 'press go', 'release go']);
    },
  );

  it.each([
    ['rejects', async () => boom(), 'cancel go'],
    ['releases late', (action) => Promise.resolve().then(() => action.release()), 'release go'],
  ])('whose asynchronous onUp %s is not left held', async (_, onUp, end) => {
    const { rig } = start();
    const { log } = activate(rig, {
      go: button('Space', { interaction: defineInteraction({ ...plain, onUp }) }),
    });
    rig.tap('Space');
    await Promise.resolve();
    expect(log).toEqual(['press go', end]);
  });

  it('cannot press by a context that it has kept', () => {
    const { rig } = start();
    const onDown = vi.fn();
    const { log } = activate(rig, {
      go: button('Space', { interaction: defineInteraction({ onDown }) }),
    });
    rig.tap('Space');
    onDown.mock.lastCall[0].press();
    expect(log).toEqual([]);
  });
});

it.each([
  ['throws half way', (value) => ((value.x = 0.5), boom())],
  ['freezes its value', Object.freeze],
  ['leaves no number', (value) => (value.x = 1n)],
])('skips a processor that %s', (_, processor) => {
  const { rig, jumps, errors } = start();
  const { read } = activate(rig, {
    odd: axis('KeyD', { processors: [processor] }),
    turn: axis('KeyD'),
  });
  rig.press('KeyD');
  const { odd, turn } = read();
  expect([odd.value, turn.value, jumps(), errors()]).toEqual([1, 1, JUMP, 1]);
});

describe.each([
  ['a processor', (work) => [axis('Space', { processors: [work] })]],
  ['a curve', (work) => [axis('Space', { curve: (length) => (work(), length) })]],
  [
    'an interaction',
    (work) => [
      button('Space', {
        interaction: defineInteraction({
          onDown: (action) => (work(), action.press()),
          onUp: (action) => action.release(),
        }),
      }),
    ],
  ],
  ['toWorld', (work) => [button('Space'), { toWorld: (position) => (work(), position) }]],
])('%s that calls back into the manager', (_, make) => {
  it.each([
    ['to dispose its map', ({ own }) => own.input.dispose(), 'cancel', []],
    ['to mask its action', ({ rig }) => rig.manager.mask({ actions: ['go'] }), 'cancel', []],
    ['to read', ({ own }) => own.read(), 'release', []],
    ['to send input', ({ rig }) => rig.tap('KeyJ'), 'release', JUMP],
    ['to send DOM events', () => (keyDown('KeyJ'), keyUp('KeyJ')), 'release', JUMP],
  ])('%s is obeyed after routing', (__, work, end, heard) => {
    const { rig, other, jumps, errors } = start();
    const [go, options] = make(vi.fn().mockImplementationOnce(() => work({ rig, own })));
    const own = activate(rig, { first: button('Space'), go, last: button('Space') }, options);
    rig.press('Space');
    rig.release('Space');
    expect(own.log.filter((line) => line.endsWith('go'))).toEqual(['press go', `${end} go`]);
    expect([other.log.splice(0), jumps(), errors()]).toEqual([heard, JUMP, 0]);
  });
});

it('cancels an action whose processor has React disable its map at once', () => {
  const log = [];
  const work = vi.fn();
  const map = mapOf({ go: axis('Space', { processors: [work] }) });
  const { rig, results } = renderResults(() => {
    const [enabled, setEnabled] = useState(true);
    useActionMap(map, {
      enabled,
      onPress: { go: () => log.push('press') },
      onCancel: { go: () => log.push('cancel') },
    });
    return setEnabled;
  });
  work.mockImplementationOnce(() => flushSync(() => results[0](false)));
  rig.tap('Space');
  expect(log).toEqual(['press', 'cancel']);
});

it.each([
  ['a handler', (rig) => [{ go: button('Space') }, { onRelease: { go: () => rig.tap('Space') } }]],
  [
    'a processor',
    (rig) => [{ go: axis('Space', { processors: [() => rig.manager.mask({ actions: [] })] }) }],
  ],
])('ends the loop of %s that keeps causing its own call', (_, make) => {
  const { rig, jumps, errors } = start();
  const { read } = activate(rig, ...make(rig));
  rig.tap('Space');
  expect([read().go.held, jumps(), errors()]).toEqual([false, JUMP, 1]);
});

it('lets go of what a device holds when its listener throws, and hears it again', () => {
  const { rig, errors } = start();
  const begin = ({ view, listen, emit }) => {
    listen(view, 'pedaldown', () => emit('Down'));
    listen(view, 'pedalup', boom);
  };
  rig.manager.addDevice(
    defineDevice({ name: 'Pedal', controls: { Down: 'button' }, start: begin }),
  );
  const { log } = activate(rig, { go: button('Pedal.Down') });
  for (const type of ['pedaldown', 'pedalup', 'pedaldown']) dispatchEvent(new Event(type));
  expect([log, errors()]).toEqual([['press go', 'cancel go', 'press go'], 1]);
});

it('matches a motion again after its `facing` has thrown', () => {
  const { rig, errors } = start();
  const map = mapOf({ move: vector('Pad.DPad') });
  const dash = vi.fn();
  const facing = vi.fn(() => 'right').mockImplementationOnce(boom);
  addMotion(rig.manager, '66', dash, { map, direction: 'move', facing });
  const pad = rig.connectGamepad();
  for (let i = 0; i < 2; i++) {
    pad.tap('Pad.DPadRight');
    rig.advance(30);
  }
  expect([dash.mock.calls.length, errors()]).toEqual([1, 1]);
});
