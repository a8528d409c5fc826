import type { Timer } from '../core/runtime/time/timers.js';
import type { Transaction } from '../core/runtime/time/transaction.js';

const SHOWN_MS = 8000;

// Inline, so that it needs no stylesheet. Where the game has one, its theme applies.
const STYLE = `position:fixed;inset:1em 0 auto;z-index:var(--rgi-z-index,1000);
box-sizing:border-box;width:fit-content;max-width:90vw;margin:0 auto;padding:.6em 1.1em;
border:2px solid var(--rgi-warning,#ffbd6b);border-radius:var(--rgi-control-radius,.6em);
background:var(--rgi-surface,#181c33);color:var(--rgi-text,#eef0fc);box-shadow:var(--rgi-shadow);
font:600 var(--rgi-font-size,1rem)/1.45 var(--rgi-font,system-ui,sans-serif);
white-space:pre-line;pointer-events:none`;

/** A few lines over the game for a while. It takes no focus, input or clicks. */
export class Notice implements Timer {
  at = 0;
  private element: HTMLElement | undefined;
  private readonly lines = new Map<object, string>();

  constructor(private readonly transaction: Transaction) {}

  add(about: object, line: string, document: Document, language: object): void {
    const { transaction } = this;
    this.element?.remove();
    const element = (this.element = Object.assign(document.createElement('div'), language));
    element.className = 'rgi-battery-notice';
    element.style.cssText = STYLE;
    element.setAttribute('role', 'alert');
    // Only the top layer is drawn over a fullscreen canvas.
    if (typeof element.showPopover === 'function') element.popover = 'manual';
    this.lines.set(about, line);
    this.write();
    document.body.append(element);
    element.showPopover?.();
    this.at = transaction.clock.now() + SHOWN_MS;
    transaction.timers.start(this);
  }

  withdraw(about: object): void {
    if (!this.lines.delete(about)) return;
    if (this.lines.size) this.write();
    else this.run();
  }

  /** Its time is up. */
  run(): void {
    this.lines.clear();
    this.element?.remove();
    this.transaction.timers.stop(this);
  }

  private write(): void {
    this.element!.textContent = [...this.lines.values()].join('\n');
  }
}
