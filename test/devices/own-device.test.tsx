import { act, fireEvent, screen } from '@testing-library/react';
import { ActionPrompt, RemapPanel, useActionMap, useDevice } from 'react-game-input';
import {
  button,
  createInputManager,
  createRecorder,
  createReplay,
  defineDevice,
  defineSimulation,
  sendToDevice,
} from 'react-game-input/core';
import { expect, it, vi } from 'vitest';
import { activate, addToPage, createRig, mapOf } from '../core/helpers.js';
import { renderGame, renderResults } from '../react/helpers.js';
import { settle } from './helpers.js';

const buzzer = (start) =>
  defineDevice({ name: 'Buzzer', controls: { Big: 'button', Small: 'button' }, start });

it("hands the game's messages to the device while it runs", () => {
  const output = vi.fn();
  const device = buzzer(() => ({ output }));
  const { results, rerender } = renderResults((options) => useDevice(device, options));
  expect(results[0].send({ light: true })).toBe(true);
  rerender({ enabled: false });
  expect(results[0].send({ light: false })).toBe(false);
  expect(output.mock.calls).toEqual([[{ light: true }]]);
});

it.each([
  ['throws', () => JSON.parse('{')],
  ['rejects', () => Promise.reject(new Error('Unplugged'))],
])('drops a device whose output %s, once, while the others go on', async (_, output) => {
  const onError = vi.fn();
  const stop = vi.fn();
  const rig = createRig({ onError });
  const device = buzzer(() => ({ stop, output }));
  rig.manager.addDevice(device);
  const { log } = activate(rig, { buzz: button('Buzzer.Big'), jump: button('Space') });
  rig.press('Buzzer.Big');
  sendToDevice(rig.manager, device, 1);
  await settle();
  expect(sendToDevice(rig.manager, device, 2)).toBe(false);
  rig.press('Space');
  expect(log).toEqual(['press buzz', 'cancel buzz', 'press jump']);
  expect([onError.mock.calls.length, stop.mock.calls.length]).toEqual([1, 1]);
});

it('stops a device that finishes starting after it was removed', async () => {
  const stop = vi.fn();
  createRig().manager.addDevice(buzzer(() => Promise.resolve(stop)))();
  await settle();
  expect(stop).toHaveBeenCalledOnce();
});

it('shows a failed start as a state, and tries again when it is enabled again', async () => {
  const cause = new DOMException('No', 'NotAllowedError');
  const device = buzzer(vi.fn().mockRejectedValueOnce(cause));
  const { results, rerender } = renderResults((options) => useDevice(device, options), {
    onError() {},
  });
  await settle();
  expect(results.at(-1).error).toMatchObject({ name: 'DeviceError', cause });
  rerender({ enabled: false });
  rerender({ enabled: true });
  await settle();
  expect(results.at(-1).error).toBeUndefined();
});

it('does not warn of binding a device that is only disabled', async () => {
  const warn = vi.spyOn(console, 'warn');
  const device = buzzer(() => {});
  const map = mapOf({ answer: button('Buzzer.Big') });
  const { rig, results, rerender } = renderResults(({ enabled = false }) => {
    useDevice(device, { enabled });
    return useActionMap(map);
  });
  await settle();
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
  rerender({ enabled: true });
  rig.press('Buzzer.Big');
  expect(results[0].read().answer.held).toBe(true);
});

it('records like any other, and replays without the device', () => {
  const rig = createRig();
  rig.manager.addDevice(buzzer(() => {}));
  const { input } = activate(rig, { answer: button('Buzzer.Big') });
  const quiz = defineSimulation({
    maps: [input.map],
    create: () => ({ answers: 0 }),
    step: (state, step) => void (state.answers += step.input.read().answer.presses),
  });
  const recorder = createRecorder(quiz, input);
  rig.tap('Buzzer.Big');
  rig.tap('Buzzer.Big');
  recorder.step({ dt: 1 / 60 });
  expect(createReplay(quiz, recorder.getRecording()).run()).toEqual({ answers: 2 });
});

it('rebinds and prompts like any other', () => {
  const device = buzzer(() => {});
  const map = mapOf({ answer: button('Buzzer.Big') });
  const answer = vi.fn();
  function Quiz() {
    useDevice(device);
    useActionMap(map, { onPress: { answer } });
    return (
      <>
        <ActionPrompt map={map} action="answer" data-testid="prompt" />
        <RemapPanel maps={[map]} />
      </>
    );
  }
  const { rig } = renderGame(<Quiz />);
  fireEvent.click(screen.getByRole('tab', { name: 'Buzzer' }));
  fireEvent.click(screen.getByRole('button', { name: /Big/ }));
  rig.advance(100);
  act(() => rig.tap('Buzzer.Small'));
  rig.advance(100);
  rig.tap('Buzzer.Big');
  expect(answer).not.toHaveBeenCalled();
  rig.tap('Buzzer.Small');
  expect(answer).toHaveBeenCalledOnce();
  expect(screen.getByTestId('prompt').textContent).toMatch(/small/i);
});

it('stops a device that removes itself as it starts', () => {
  const manager = createInputManager({ storageKey: null });
  const stop = vi.fn();
  const remove = manager.addDevice(buzzer(() => (remove(), stop)));
  const stopManager = manager.start();
  expect(stop).toHaveBeenCalledOnce();
  stopManager();
  expect(stop).toHaveBeenCalledOnce();
});

it('runs one copy of a device whose start moves the manager to a new target', () => {
  const ref = { current: addToPage('<div></div>') };
  const manager = createInputManager({ target: ref, storageKey: null });
  const stopManager = manager.start();
  ref.current = addToPage('<div></div>');
  let running = 0;
  const remove = manager.addDevice(
    buzzer(({ element }) => {
      running++;
      element.focus();
      return () => running--;
    }),
  );
  expect(running).toBe(1);
  remove();
  stopManager();
  expect(running).toBe(0);
});

it('finds a device by its name, as after a hot reload', () => {
  const { manager } = createRig();
  const output = vi.fn();
  manager.addDevice(buzzer(() => ({ output })));
  expect(
    sendToDevice(
      manager,
      buzzer(() => {}),
      'on',
    ),
  ).toBe(true);
  expect(output.mock.calls).toEqual([['on']]);
});
