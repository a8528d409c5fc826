import { act } from '@testing-library/react';
import { StrictMode } from 'react';
import { usePointerLock } from 'react-game-input';
import { button, createPointerLock, delta } from 'react-game-input/core';
import { expect, it, vi } from 'vitest';
import { addToPage, mouse, play, stub } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import { settle } from './helpers.js';

const refusal = (name) => Promise.reject(new DOMException('No', name));

/** A browser's pointer lock. `answer` may refuse, or return no promise as old browsers do. */
function stubLock(answer = (_options): unknown => Promise.resolve()) {
  const setLock = (element) => {
    stub(document, 'pointerLockElement', element);
    document.dispatchEvent(new Event('pointerlockchange'));
  };
  const request = vi.fn(function (options) {
    const result = answer(options);
    Promise.resolve(result).then(
      () => setLock(this),
      () => {},
    );
    return result;
  });
  stub(Element.prototype, 'requestPointerLock', request);
  stub(document, 'exitPointerLock', () => queueMicrotask(() => setLock(null)));
  stub(document, 'hasFocus', () => true);
  return { request, lose: () => setLock(null) };
}

function playWithLock(options = {}) {
  const game = play({
    look: delta('Mouse.Move'),
    fire: button('Mouse.Left'),
    menu: button('Escape'),
  });
  const reasons = [];
  const lock = createPointerLock({ ...options, onUnlock: ({ reason }) => reasons.push(reason) });
  const remove = game.rig.manager.addDevice(lock);
  return { ...game, lock, remove, reasons, status: () => lock.getState().status };
}

async function playLocked(options?) {
  const browser = stubLock();
  const game = playWithLock(options);
  game.lock.lock();
  await settle();
  return { ...game, ...browser };
}

it('keeps the mouse from the game while it is added and unlocked', () => {
  stubLock();
  const { rig, log, remove } = playWithLock();
  rig.tap('Mouse.Left');
  expect(log).toEqual([]);
  remove();
  rig.tap('Mouse.Left');
  expect(log).toEqual(['press fire', 'release fire']);
});

it('leaves the mouse working where there is no pointer lock', () => {
  const { rig, log, lock, status } = playWithLock();
  lock.lock();
  rig.press('Mouse.Left');
  expect([status(), log]).toEqual(['unsupported', ['press fire']]);
});

it.each([
  ['gives raw movement', () => Promise.resolve(), 'locked', true],
  [
    'has no raw movement',
    (raw) => (raw ? refusal('NotSupportedError') : Promise.resolve()),
    'locked',
    false,
  ],
  ['returns no promise', () => undefined, 'locked', false],
  ['refuses', () => refusal('NotAllowedError'), 'denied', false],
])('shows the state of a browser that %s', async (_, answer, status, isRaw) => {
  stubLock(answer);
  const { lock } = playWithLock();
  lock.lock();
  expect(lock.getState().status).toBe('requesting');
  await settle();
  expect(lock.getState()).toEqual({ status, isRaw });
});

it('locks on a click on a canvas, and not on the page around it', () => {
  const { request } = stubLock();
  playWithLock();
  mouse('click');
  expect(request).not.toHaveBeenCalled();
  mouse('click', {}, addToPage('<canvas></canvas>'));
  expect(request).toHaveBeenCalledOnce();
});

it('waits out the cooldown before it asks again', async () => {
  const { rig, lock, lose, request, status } = await playLocked();
  lose();
  lock.lock();
  rig.advance(1249);
  expect([status(), request.mock.calls.length]).toEqual(['cooldown', 1]);
  rig.advance(1);
  await settle();
  expect(status()).toBe('locked');
});

it('swallows an Escape that comes just after the loss', async () => {
  const { rig, lose, log } = await playLocked();
  lose();
  rig.tap('Escape');
  expect(log).toEqual([]);
  rig.advance(200);
  rig.press('Escape');
  expect(log).toEqual(['press menu']);
});

it.each([
  ['escape', ({ lose }) => (lose(), lose())],
  ['blur', ({ rig, lose }) => (rig.blur(), lose())],
  ['unlock', ({ lock }) => (lock.unlock(), lock.unlock())],
  ['removed', ({ target, lose }) => (target.remove(), lose())],
])('reports a loss by %s once, and cancels', async (reason, cause) => {
  const target = addToPage('<canvas></canvas>');
  const game = await playLocked({ target });
  game.rig.press('Mouse.Left');
  cause({ ...game, target });
  await settle();
  expect([game.reasons, game.log]).toEqual([[reason], ['press fire', 'cancel fire']]);
});

it.each([
  ['drops a lone spike', true, [12, 30, -720, 25, 8], 75],
  ['drops a spike in the direction of travel', true, [-12, -30, -720, -39, -8], -89],
  ['keeps a flick that builds up', true, [10, 70, 300, 720, 200], 1300],
  ['keeps a sudden flick', true, [2, 500, 420, 60], 982],
  ['is on by default', undefined, [12, -720, 8], 20],
  ['can be switched off', false, [12, -720, 8], -700],
])('the spike filter %s', async (_, filterSpikes, moves, total) => {
  const { rig, read } = await playLocked({ filterSpikes });
  for (const x of moves) {
    rig.move('Mouse.Move', x, 0);
    rig.stall(8);
  }
  expect(read().look.x).toBe(total);
});

it('keeps the one long movement that a slow frame gathers', async () => {
  const { rig, read } = await playLocked({});
  for (const [ms, x] of [
    [8, 4],
    [300, 900],
    [8, 6],
  ]) {
    rig.stall(ms);
    rig.move('Mouse.Move', x, 0);
  }
  expect(read().look.x).toBe(910);
});

it.each([
  ['keeps a sum of many small movements', [200, 220, 180, 120], 732],
  ['drops a spike among them', [6, 708, 6], 12],
])('where the browser lists what it merged, the spike filter %s', async (_, parts, total) => {
  const { rig, read } = await playLocked({});
  for (const merged of [[4], parts, [8]]) {
    const event = new PointerEvent('pointermove', { pointerType: 'mouse', bubbles: true });
    Object.defineProperties(event, {
      movementX: { value: merged.reduce((sum, x) => sum + x) },
      movementY: { value: 0 },
      getCoalescedEvents: { value: () => merged.map((x) => ({ movementX: x, movementY: 0 })) },
    });
    rig.stall(40);
    document.body.dispatchEvent(event);
  }
  expect(read().look.x).toBe(total);
});

it('is shared by a game and its HUD, which each hear of a loss once', async () => {
  const { lose } = stubLock();
  const onUnlock = vi.fn();
  function Part() {
    const { status, lock } = usePointerLock({ onUnlock });
    return <button onClick={lock}>{status}</button>;
  }
  const { container } = renderGame(
    <StrictMode>
      <Part />
      <Part />
    </StrictMode>,
  );
  act(() => container.querySelector('button').click());
  await settle();
  expect(container.textContent).toBe('lockedlocked');
  act(lose);
  expect(container.textContent).toBe('cooldowncooldown');
  expect(onUnlock.mock.calls).toEqual([[{ reason: 'escape' }], [{ reason: 'escape' }]]);
});

it('names a misspelt option', () => {
  expect(() => createPointerLock({ fullScreen: true })).toThrow('Did you mean "fullscreen"?');
});

it.each([
  ['AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4 Safari/605.1.15', 'requesting', 2],
  ['AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36', 'cooldown', 1],
])('in %s, Resume soon after Escape is %s', async (userAgent, expected, requests) => {
  stub(navigator, 'userAgent', userAgent);
  const { rig, lose, lock, status, request, log } = await playLocked();
  lose();
  rig.tap('Escape');
  lock.lock();
  expect([status(), request.mock.calls.length, log]).toEqual([expected, requests, []]);
});

it.each([
  ['SecurityError', "The element's frame is sandboxed", ['press fire', 'release fire']],
  ['SecurityError', 'The user has exited the lock', []],
  ['NotAllowedError', 'A user gesture is required', []],
])('after a %s that says "%s", the mouse gives %j', async (name, message, expected) => {
  stubLock(() => Promise.reject(new DOMException(message, name)));
  const { rig, lock, status, log } = playWithLock();
  lock.lock();
  await settle();
  rig.press('Mouse.Left');
  lock.lock();
  await settle();
  rig.release('Mouse.Left');
  expect([status(), log]).toEqual(['denied', expected]);
});
