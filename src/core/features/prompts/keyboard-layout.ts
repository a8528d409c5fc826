import type { Signal } from '../../runtime/signals/signal.js';
import type { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

type Host = Needs<'errors' | 'transaction' | 'units' | 'router'>;
type LayoutSource = { keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } };

/** The keys whose legend depends on the layout. Digits keep theirs, also where they need Shift. */
const WRITING_KEY =
  /^(Key|Bracket|Intl|Backquote|Minus|Equal|Backslash|Semicolon|Quote|Comma|Period|Slash)/;

/**
 * A keyboard for another script also has Latin legends. Typing teaches one key at a time, which
 * would mix the two alphabets in one prompt.
 */
const OTHER_SCRIPT = /[^\p{sc=Latin}\p{sc=Common}]/u;
const LETTER = /\p{L}/u;

/** The character on each key: from Chromium's layout map, and in every browser from what was typed. */
class KeyboardLayout {
  /** Replaced, never changed. */
  characters: ReadonlyMap<string, string> = new Map();
  private readonly typed = new Map<string, string>();
  private reported: ReadonlyMap<string, string> = new Map();
  private isOtherScript = false;
  private readonly listeners: Observers;
  private stopWatching: (() => void) | undefined;

  constructor(private readonly host: Host) {
    this.listeners = host.errors.createObservers();
  }

  subscribe(listener: () => void): () => void {
    const off = this.listeners.add(listener);
    this.stopWatching ??= this.watch();
    return () => {
      off();
      if (this.listeners.size) return;
      this.stopWatching?.();
      this.stopWatching = undefined;
    };
  }

  private watch(): () => void {
    const { router } = this.host;
    const { keyboard } = this.host.units;
    // Of earlier presses only letters can be trusted, since Shift may have been down.
    for (const signal of keyboard.signals.values())
      if (/^Char\.\p{L}$/u.test(signal.char)) this.learn(signal);
    (globalThis.navigator as LayoutSource | undefined)?.keyboard?.getLayoutMap?.().then(
      (map) => {
        this.reported = map;
        this.publish();
      },
      // An iframe may not ask. Typing still teaches the layout.
      () => {},
    );
    return router.observers.add(({ signal }) => {
      if (signal.pressed && signal.unit === keyboard && !router.modifiers) this.learn(signal);
    });
  }

  private learn({ control, char }: Signal): void {
    if (!char || !WRITING_KEY.test(control)) return;
    const character = char === 'Char.Plus' ? '+' : char.slice(5);
    if (OTHER_SCRIPT.test(character)) return this.noticeOtherScript();
    if (LETTER.test(character)) this.isOtherScript = false;
    if (this.isOtherScript) return;
    const known = this.characters.get(control) ?? /^Key(.)$/.exec(control)?.[1]!.toLowerCase();
    this.typed.set(control, character);
    if (known !== character) this.publish();
  }

  /** Such a layout also moves the punctuation, as Hebrew puts an apostrophe on W. */
  private noticeOtherScript(): void {
    this.isOtherScript = true;
    const { size } = this.typed;
    for (const [code, character] of this.typed)
      if (!LETTER.test(character)) this.typed.delete(code);
    if (this.typed.size < size) this.publish();
  }

  private publish(): void {
    const isMixed = this.typed.size > 0 && OTHER_SCRIPT.test(this.reported.get('KeyA') ?? '');
    this.characters = new Map(
      [...(isMixed ? [] : this.reported), ...this.typed].filter(([code]) => WRITING_KEY.test(code)),
    );
    this.host.transaction.defer(this.listeners.notify);
  }
}

export const keyboardLayoutOf = /* @__PURE__ */ onePer((host: Host) => new KeyboardLayout(host));
