import { act } from '@testing-library/react';
import { StrictMode } from 'react';
import { useMidi } from 'react-game-input';
import { axis, button, createMidi } from 'react-game-input/core';
import { expect, it, vi } from 'vitest';
import { play, stub } from '../core/helpers.js';
import { renderGame, renderResults } from '../react/helpers.js';
import { settle } from './helpers.js';

function stubMidi(permission = 'granted') {
  const access = Object.assign(new EventTarget(), { inputs: new Map(), outputs: new Map() });
  const request = vi.fn(() => Promise.resolve(access));
  stub(navigator, 'requestMIDIAccess', request);
  stub(navigator, 'permissions', { query: () => Promise.resolve({ state: permission }) });
  function plug(name) {
    const sent = [];
    const port = Object.assign(new EventTarget(), {
      name,
      state: 'connected',
      open: () => Promise.resolve(),
      send: (message) => sent.push(message),
    });
    const announce = () => act(() => void access.dispatchEvent(new Event('statechange')));
    access.inputs.set(name, port);
    access.outputs.set(name, port);
    announce();
    return {
      sent,
      play: (...bytes) =>
        port.dispatchEvent(
          Object.assign(new Event('midimessage'), { data: Uint8Array.from(bytes) }),
        ),
      unplug: () => ((port.state = 'disconnected'), announce()),
    };
  }
  return { plug, request };
}

async function playByMidi(options?) {
  const { plug } = stubMidi();
  const keys = plug('Keys');
  const game = play({
    c: button('Midi.Note60'),
    wah: axis('Midi.Controller1'),
    bend: axis('Midi.PitchBend'),
  });
  const midi = createMidi(options);
  const remove = game.rig.manager.addDevice(midi);
  await settle();
  return { ...game, plug, keys, midi, remove };
}

it('presses with the softest note, whose value is its velocity', async () => {
  const { keys, read, log } = await playByMidi();
  keys.play(0x90, 60, 1);
  expect(read().c).toMatchObject({ pressed: true, value: 1 / 127 });
  keys.play(0x80, 60, 64);
  keys.play(0x93, 60, 127);
  keys.play(0x93, 60, 90);
  keys.play(0x93, 60, 0);
  expect(log).toEqual(Array.from({ length: 3 }, () => ['press c', 'release c']).flat());
});

it.each([
  [[0xb0, 1, 127], 'wah', 1],
  [[0xb0, 1, 32], 'wah', 32 / 127],
  [[0xe0, 0, 0], 'bend', -1],
  [[0xe0, 0, 64], 'bend', 0],
  [[0xe0, 127, 127], 'bend', 1],
])('reads %j as %s %d', async (bytes, name, value) => {
  const { keys, read } = await playByMidi();
  keys.play(...bytes);
  expect(read()[name].value).toBeCloseTo(value, 9);
});

it('ignores clocks, broken messages and other channels', async () => {
  const { keys, log } = await playByMidi({ channel: 10 });
  for (const bytes of [[], [0xf9], [0x99, 60], [0x99, 60, 200], [0x90, 60, 100]])
    keys.play(...bytes);
  expect(log).toEqual([]);
  keys.play(0x99, 60, 100);
  expect(log).toEqual(['press c']);
});

it.each([
  ['unplugging', ({ keys }) => keys.unplug()],
  ['the panic button', ({ keys }) => keys.play(0xb0, 123, 0)],
])('cancels a note on %s', async (_, interrupt) => {
  const game = await playByMidi();
  game.keys.play(0x90, 60, 100);
  interrupt(game);
  expect(game.log).toEqual(['press c', 'cancel c']);
});

it('hears an instrument that is plugged in later, and lights its keys', async () => {
  const { plug, keys, midi, log } = await playByMidi();
  const pads = plug('Pads');
  pads.play(0x90, 60, 100);
  expect([midi.getState().inputs, log]).toEqual([['Keys', 'Pads'], ['press c']]);
  expect(midi.setLight(60, 5, 'Pads')).toBe(true);
  expect([keys.sent, pads.sent]).toEqual([[], [[0x90, 60, 5]]]);
  pads.unplug();
  expect(midi.setLight(60, 0, 'Pads')).toBe(false);
  expect(() => midi.setLight(60, 300)).toThrow('whole numbers from 0 to 127');
});

it.each([
  ['NotAllowedError', 'denied'],
  ['InvalidStateError', 'unsupported'],
])('asks only on request, and shows %s as %s', async (name, status) => {
  const { request } = stubMidi('prompt');
  request.mockRejectedValue(new DOMException('No', name));
  const { results } = renderResults(() => useMidi());
  await settle();
  expect([results.at(-1).status, request.mock.calls.length]).toEqual(['prompt', 0]);
  act(results.at(-1).request);
  await settle();
  expect(results.at(-1).status).toBe(status);
});

it('is unsupported with no API', () => {
  expect(renderResults(() => useMidi()).results.at(-1).status).toBe('unsupported');
});

it('listens once in StrictMode, and not after unmounting', async () => {
  const keys = stubMidi().plug('Keys');
  const Names = () => useMidi().inputs.join();
  const { rig, container, unmount } = renderGame(
    <StrictMode>
      <Names />
    </StrictMode>,
  );
  const onControl = vi.fn();
  rig.manager.on('control', onControl);
  await settle();
  expect(container.textContent).toBe('Keys');
  keys.play(0xb0, 1, 100);
  unmount();
  keys.play(0xb0, 2, 100);
  expect(onControl.mock.calls.filter(([{ value }]) => value)).toHaveLength(1);
});
