import { defineActionMap } from 'react-game-input/core';
import { createTestInput } from 'react-game-input/testing';
import { onTestFinished } from 'vitest';

let maps = 0;

export function createRig(options?) {
  const rig = createTestInput(options);
  onTestFinished(rig.dispose);
  return rig;
}

export const mapOf = (actions, options?) => defineActionMap(`map${++maps}`, actions, options);

/** Activates the actions, and logs what their handlers hear as "press fire". */
export function activate(rig, actions, options = {}) {
  const log = [];
  const map = actions.actions ? actions : mapOf(actions);
  const logger = (type) =>
    Object.fromEntries(
      Object.keys(map.actions).map((name) => [name, () => log.push(`${type} ${name}`)]),
    );
  const input = rig.manager.activate(map, {
    onPress: logger('press'),
    onRelease: logger('release'),
    onCancel: logger('cancel'),
    ...options,
  });
  return { input, log, read: () => (input.read(), input.snapshot()) };
}

export function play(actions, options?) {
  const rig = createRig();
  return { rig, ...activate(rig, actions, options) };
}

const send = (Kind, type, init, target) => {
  const event = new Kind(type, { bubbles: true, cancelable: true, composed: true, ...init });
  target.dispatchEvent(event);
  return event;
};

export const keyDown = (code, init = {}, target = document.body) =>
  send(KeyboardEvent, 'keydown', { code, ...init }, target);
export const keyUp = (code, init = {}, target = document.body) =>
  send(KeyboardEvent, 'keyup', { code, ...init }, target);
export const pointer = (type, init = {}, target = document.body) =>
  send(PointerEvent, type, { pointerType: 'mouse', ...init }, target);
export const mouse = (type, init = {}, target = document.body) =>
  send(MouseEvent, type, init, target);
export const wheel = (init, target = document.body) => send(WheelEvent, 'wheel', init, target);

export function addToPage(html) {
  const holder = document.createElement('div');
  holder.innerHTML = html;
  document.body.append(holder);
  onTestFinished(() => holder.remove());
  return holder.firstElementChild;
}

export function stub(object, name, value) {
  const before = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true });
  onTestFinished(() => {
    if (before) Object.defineProperty(object, name, before);
    else delete object[name];
  });
}
