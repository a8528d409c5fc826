import { arrowOf, sendKey } from './events.js';
import type { Direction } from './geometry.js';

/** What takes all of a menu's presses for a while: an area slider, an open select or a drag. */
export interface Grip {
  /** What the player sees as current, where that is not the focus. */
  readonly highlighted?: HTMLElement | undefined;
  move(direction: Direction): void;
  /** Scanning has taken a step. Without this, that ends the grip. */
  scan?(): void;
  /** A bumper was pressed. */
  skip?(sign: number): void;
  /** Each of these two ends the grip. */
  confirm(): void;
  cancel(): void;
  /** Whether it still applies, with the focus where it is. */
  lasts(focused: HTMLElement): boolean;
}

const HELD = 'data-menu-held';

/** Gives all four directions to a slider that is an area. */
export function holdArea(area: HTMLElement): Grip {
  const release = () => area.removeAttribute(HELD);
  area.setAttribute(HELD, '');
  return {
    move: (direction) => void sendKey(area, arrowOf(direction)),
    confirm: release,
    cancel: release,
    lasts: (focused) => focused === area,
  };
}
