import { UNSEEN } from '../../core/devices/page/key-catcher.js';

/** A reader misses text that arrives together with its live region, or leaves just after it came. */
const SETTLE_MS = 150;
const LINGER_MS = 2000;

/** Speaks through live regions that outlast their component, so that its last words are heard. */
export function createVoice(near: HTMLElement, lang: string | undefined) {
  const page = near.ownerDocument;
  const box = Object.assign(page.createElement('div'), { className: 'rgi-voice' });
  box.style.cssText = UNSEEN;
  if (lang) box.lang = lang;
  // Two pairs take turns, because a region that gets the same text again says nothing.
  const regions = [0, 1, 2, 3].map(() => box.appendChild(page.createElement('div')));
  for (const region of regions) region.setAttribute('aria-live', 'polite');
  // All that is outside a modal dialog is silent.
  (near.closest('dialog,[aria-modal=true]') ?? page.body).append(box);
  let start = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function say(parts: readonly (string | undefined)[]): void {
    clearTimeout(timer);
    start = 2 - start;
    regions.forEach((region, index) => (region.textContent = parts[index - start] ?? ''));
  }

  return {
    /** Says one or two texts, each by itself. */
    say,
    /** For the first words. Any others that come sooner take their place. */
    greet: (parts: readonly (string | undefined)[]) =>
      void (timer = setTimeout(say, SETTLE_MS, parts)),
    close(this: void) {
      clearTimeout(timer);
      if (box.textContent) setTimeout(() => box.remove(), LINGER_MS);
      else box.remove();
    },
  };
}
