// Trusted keyboard and mouse input that any engine can give. What only Chromium can is in cdp.ts.
import { commands } from 'vitest/browser';

type Direction = 'down' | 'up';
export type MouseButton = 'left' | 'middle' | 'right';
export type Point = { x: number; y: number };

declare module 'vitest/browser' {
  interface BrowserCommands {
    trustedKey(direction: Direction, code: string): Promise<void>;
    trustedTap(codes: string[]): Promise<void>;
    trustedMove(x: number, y: number): Promise<void>;
    trustedButton(direction: Direction, button: MouseButton): Promise<void>;
    trustedWheel(deltaX: number, deltaY: number): Promise<void>;
  }
}

const heldKeys = new Set<string>();
const heldButtons = new Set<MouseButton>();

/** Waits for animation frames. Browsers deliver moves, wheels and scrolls with the next one. */
export async function frames(count = 2) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

/** Chromium refuses the sixth pointer lock in quick succession, so each test waits before its own. */
export const pacePointerLock = () => new Promise((resolve) => setTimeout(resolve, 700));

/** An element's centre, or a client point as it is. */
export function clientPoint(where: Element | Point): Point {
  if (!('getBoundingClientRect' in where)) return where;
  const { left, top, width, height } = where.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Vitest may scale and move the test frame, while input is aimed at the page around it. */
export function pagePoint(where: Element | Point): Point {
  const { x, y } = clientPoint(where);
  const frame = window.frameElement!.getBoundingClientRect();
  const scale = frame.width / window.innerWidth;
  return { x: frame.left + x * scale, y: frame.top + y * scale };
}

/** Keys are named by `KeyboardEvent.code`. A `down` of a held key is an auto-repeat. */
export const keyboard = {
  async down(code: string) {
    heldKeys.add(code);
    await commands.trustedKey('down', code);
  },
  async up(code: string) {
    heldKeys.delete(code);
    await commands.trustedKey('up', code);
  },
  /** Presses the keys in order, then releases them in reverse. One command, so that it is no hold. */
  async tap(...codes: string[]) {
    for (const code of codes) heldKeys.delete(code);
    await commands.trustedTap(codes);
  },
};

export const mouse = {
  async move(where: Element | Point) {
    const { x, y } = pagePoint(where);
    await commands.trustedMove(x, y);
    await frames();
  },
  async down(button: MouseButton = 'left') {
    heldButtons.add(button);
    await commands.trustedButton('down', button);
  },
  async up(button: MouseButton = 'left') {
    heldButtons.delete(button);
    await commands.trustedButton('up', button);
  },
  async click(where: Element | Point, button: MouseButton = 'left') {
    await mouse.move(where);
    await mouse.down(button);
    await mouse.up(button);
  },
  async wheel(where: Element | Point, deltaY: number, deltaX = 0) {
    await mouse.move(where);
    await commands.trustedWheel(deltaX, deltaY);
    await frames();
  },
};

export async function releaseEverything() {
  for (const code of heldKeys) await keyboard.up(code);
  for (const button of heldButtons) await mouse.up(button);
}
