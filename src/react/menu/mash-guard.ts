import { isOnPageControl, originOf, sentEvents } from '../../core/devices/page/page-controls.js';
import type { Page } from '../../core/devices/page/page.js';
import { resolveControl } from '../../core/model/controls/resolve.js';
import { chordsOf } from '../../core/model/maps/bindings.js';
import type { ActionEvent } from '../../core/model/maps/types.js';
import type { Activation } from '../../core/runtime/actions/activation.js';
import { CAPTURE, type Cleanups } from '../../core/support/cleanups.js';
import { focusedNear } from './menu-focus.js';

/** Mashing has stopped after a longer pause than this. */
export const PAUSE_MS = 500;
const POINTER = 'pointer';

const gestureOf = (action: string) => (/^(confirm|back)$/.test(action) ? action : 'move');

/** Keeps the presses that were meant for the game from a menu that has just come over it. */
export class MashGuard {
  /** The latest press of each gesture that has gone on since before the menu, by device. */
  private readonly runs = new Map<string, number>();

  constructor(
    private readonly page: Page,
    activation: Activation,
    element: HTMLElement,
    cleanups: Cleanups,
    /** The menu may have been asked for, so only two quick presses count as mashing. */
    private readonly needsTwo: boolean,
  ) {
    const now = activation.host.transaction.clock.now();
    this.recallPresses(activation, now);
    this.guardClicks(activation, element, cleanups, now);
    const first = focusedNear(element);
    cleanups.listen(element, 'focusin', (event) => originOf(event) !== first && this.runs.clear());
  }

  ignores({ action, device, time }: ActionEvent): boolean {
    const gesture = gestureOf(action);
    if (gesture !== 'move') return this.continues(`${device} ${gesture}`, time);
    // Someone who is still firing and dodging has not chosen to move the focus.
    return this.runs.has(`${device} move`) && this.isRunning(`${device} confirm`, time);
  }

  private isMashing(time: number, earlierTime: number): boolean {
    if ((this.needsTwo ? earlierTime : time) < this.page.startTime) return false;
    return !this.needsTwo || time - earlierTime <= PAUSE_MS;
  }

  private isRunning(run: string, time: number): boolean {
    return time - (this.runs.get(run) ?? -Infinity) <= PAUSE_MS;
  }

  private continues(run: string, time: number): boolean {
    const isRunning = this.isRunning(run, time);
    if (isRunning) this.runs.set(run, time);
    return isRunning;
  }

  /** Controls remember their last press, so nothing had to listen before the menu came. */
  private recallPresses({ host: { units }, actions, player }: Activation, now: number): void {
    const pads = units.pads.filter((pad) => (player ?? pad.player) === pad.player);
    const signals = [units.keyboard, ...pads].flatMap((unit) => [...unit.signals.values()]);
    for (const { name: action, definition } of actions) {
      const names = definition.bindings.flatMap(chordsOf).flatMap(([chord]) => chord.split('+'));
      const parts = names.flatMap((name) => resolveControl(name)?.parts ?? []);
      for (const { unit, control, down, pressNumber, pressTime, earlierPressTime } of signals) {
        if (!pressNumber || !parts.some((part) => part.control === control)) continue;
        const gesture = gestureOf(action);
        if (gesture !== 'move' && !this.isMashing(pressTime, earlierPressTime)) continue;
        const run = `${unit.kind} ${gesture}`;
        const time = Math.max(down ? now : pressTime, this.runs.get(run) ?? -Infinity);
        if (now - time <= PAUSE_MS) this.runs.set(run, time);
      }
    }
  }

  private guardClicks(
    { host }: Activation,
    element: HTMLElement,
    cleanups: Cleanups,
    now: number,
  ): void {
    const { page } = this;
    const { time, earlierTime, presses, isOnControl } = page.lastPointerDown;
    // A click on a button is no play, unless it fired an action, as an on-screen control does.
    const isPlay = !isOnControl || host.lastActedTap > presses;
    if (isPlay && this.isMashing(time, earlierTime))
      for (const run of [POINTER, 'touch confirm', 'touch back']) this.runs.set(run, time);
    // A finger that is already down clicks whatever is under it when it lifts.
    let isMashed = this.isRunning(POINTER, now);
    const isInMenu = (event: Event) =>
      !sentEvents.has(event) && event.composedPath().includes(element);
    const onPointerDown = (event: Event) => {
      if (!sentEvents.has(event))
        isMashed = this.continues(POINTER, host.transaction.clock.timeOf(event));
    };
    // Its default would move the focus, or drop it.
    const onMouseDown = (event: Event) => {
      const isOnGame = page.contains(event) && !isOnPageControl(event, page.element);
      if (isMashed && (isInMenu(event) || isOnGame)) event.preventDefault();
    };
    const onClick = (event: MouseEvent) => {
      // A click by a key, a script or a screen reader has no count.
      if (!isMashed || !event.detail || !isInMenu(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    cleanups.listen(element.ownerDocument, 'pointerdown', onPointerDown, CAPTURE);
    cleanups.listen(element.ownerDocument, 'mousedown', onMouseDown, CAPTURE);
    cleanups.listen(element.ownerDocument, 'click', onClick, CAPTURE);
  }
}
