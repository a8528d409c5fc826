// Trusted input that only Chromium's DevTools protocol can give.
import { cdp } from 'vitest/browser';
import { frames, pagePoint, type Point } from './driver.js';

type Session = { send(method: string, params?: object): Promise<unknown> };

/** Sends any DevTools command to the test's page. */
export const send = (method: string, params?: object) => (cdp() as Session).send(method, params);

/** Bits for a raw key's `modifiers`. */
export const Modifier = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };

type RawKey = { code: string; key: string; modifiers?: number; text?: string; timestamp?: number };

/** Key events with any pairing of `code` and `key`, as other layouts and systems send them. */
export const rawKey = {
  down: (key: RawKey) => send('Input.dispatchKeyEvent', { type: 'keyDown', ...key }),
  up: (key: RawKey) => send('Input.dispatchKeyEvent', { type: 'keyUp', ...key }),
};

const fingers = new Map<number, Point & { id: number }>();

async function sendTouch(type: string, touchPoints: object[]) {
  await send('Input.dispatchTouchEvent', { type, touchPoints });
  await frames();
}

function place(type: string, id: number, where: Element | Point) {
  fingers.set(id, { id, ...pagePoint(where) });
  return sendTouch(type, [...fingers.values()]);
}

/** Fingers, told apart by any number. End or cancel them before the test ends. */
export const touch = {
  start: (id: number, where: Element | Point) => place('touchStart', id, where),
  move: (id: number, where: Element | Point) => place('touchMove', id, where),
  end(id: number) {
    const finger = fingers.get(id)!;
    fingers.delete(id);
    return sendTouch('touchEnd', [finger]);
  },
  cancel() {
    fingers.clear();
    return sendTouch('touchCancel', []);
  },
};
