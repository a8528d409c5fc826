import { modifierBit } from '../../model/controls/keys.js';
import type { Timer } from '../../runtime/time/timers.js';
import type { Transaction } from '../../runtime/time/transaction.js';
import { onePer } from '../../support/one-per.js';
import { sendKeyEvent } from './key-events.js';

/** A keyboard's usual times. */
const REPEAT_DELAY_MS = 500;
const REPEAT_INTERVAL_MS = 33;

/** The keyboard that an engine believes in. Each key is down until all who pressed it let go. */
export class PlayedKeyboard implements Timer {
  at = 0;
  /** How many actions hold each key. */
  private readonly held = new Map<string, number>();
  /** As on a real keyboard, only the key that was pressed last repeats. */
  private repeating: string | undefined;

  constructor(
    private readonly transaction: Transaction,
    private readonly target: Node | Window,
  ) {}

  press(code: string, repeats: boolean): void {
    const count = this.held.get(code) ?? 0;
    this.held.set(code, count + 1);
    if (count) return;
    if (!modifierBit(code)) this.repeatAfter(REPEAT_DELAY_MS, repeats ? code : undefined);
    this.send(this.target, 'keydown', code);
  }

  repeat(code: string): void {
    if (this.held.has(code)) this.send(this.target, 'keydown', code, true);
  }

  release(code: string): void {
    const { target } = this;
    const count = this.held.get(code)!;
    if (count > 1) return void this.held.set(code, count - 1);
    this.held.delete(code);
    if (code === this.repeating) this.repeatAfter(0, undefined);
    this.send(target, 'keyup', code);
    // From a canvas that has been removed, the event did not reach the document or the window.
    if ('nodeType' in target && !target.isConnected)
      this.send(target.ownerDocument!.body, 'keyup', code);
  }

  run(): void {
    const code = this.repeating!;
    this.repeatAfter(REPEAT_INTERVAL_MS, code);
    this.transaction.defer(() => this.repeat(code));
  }

  private repeatAfter(delay: number, code: string | undefined): void {
    const { timers, clock } = this.transaction;
    this.repeating = code;
    this.at = clock.now() + delay;
    if (code) timers.start(this);
    else timers.stop(this);
  }

  private send(target: Node | Window, type: 'keydown' | 'keyup', code: string, repeat?: boolean) {
    let modifiers = 0;
    for (const held of this.held.keys()) modifiers |= modifierBit(held);
    sendKeyEvent(target, type, code, modifiers, repeat);
  }
}

/** Bridges that send to one target, such as two players', share its keyboard. */
export const keyboardsOf = /* @__PURE__ */ onePer((transaction: Transaction) =>
  onePer((target: Node | Window) => new PlayedKeyboard(transaction, target)),
);
