import { expect } from 'vitest';

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];
const nameOf = (element) =>
  `<${element.localName} ${element.className}> ${element.textContent.slice(0, 20)}`;

/** These are not drawn, or keep to one line on purpose: the echo of a field, and the presets. */
const CLIPPED =
  '.rgi-remap-tools > div, .rgi-remap-tools > div *, .rgi-visually-hidden, .rgi-visually-hidden *, [id^=rgi-keys] *, .rgi-osk-echo *, svg *, option';

/** Whether a box reaches out of the window, or out of what hides it with no way to scroll there. */
function isCutOff(element, box) {
  let scrolls = false;
  const isOutside = ({ left, right, top, bottom }) =>
    box.left < left - 1 ||
    box.right > right + 1 ||
    (!scrolls && (box.top < top - 1 || box.bottom > bottom + 1));
  for (let at = element; at !== document.body; at = at.parentElement) {
    const { overflowY, position } = getComputedStyle(at);
    const frame = at.getBoundingClientRect();
    // Scrolling cannot reach what lies above the start.
    scrolls ||= overflowY === 'auto' && box.top + at.scrollTop >= frame.top - 1;
    // A stick's caption lies across its rim on purpose.
    const isFrame =
      overflowY !== 'visible' || at.matches('button:not(.rgi-touch-stick, .rgi-touch-dpad)');
    if (isFrame && isOutside(frame)) return true;
    if (position === 'fixed') break;
  }
  return isOutside(new DOMRect(0, 0, innerWidth, innerHeight));
}

function faultsOf(element) {
  const box = element.getBoundingClientRect();
  const texts = [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
  const lines = texts.map((node) => {
    const range = new Range();
    range.selectNode(node);
    const { x, y, width, height } = range.getBoundingClientRect();
    // A font's box is taller than its letters.
    return new DOMRect(x, y + height / 4, width, height / 2);
  });
  const isTarget = element.matches('button, input, select, summary, a[href]');
  const target = (element.closest('label') ?? element).getBoundingClientRect();
  return [
    [box, ...lines].some((each) => isCutOff(element, each)) && 'is cut off',
    /auto|scroll/.test(getComputedStyle(element).overflowX) &&
      element.scrollWidth > element.clientWidth + 1 &&
      'scrolls sideways',
    isTarget && Math.min(target.width, target.height) < 23.99 && 'is under 24 px',
  ].flatMap((fault) => (fault ? `${nameOf(element)} ${fault}` : []));
}

/** Fails if anything in `root` is cut off, too small to press, or scrolls sideways. */
export function expectFit(root) {
  expect.soft($(root), root).not.toBeNull();
  for (const animation of document.getAnimations())
    if (animation.effect!.getComputedTiming().endTime !== Infinity) animation.finish();
  const shown = $$(`${root}, ${root} *`).filter(
    (element) =>
      element.getClientRects().length && element.checkVisibility() && !element.matches(CLIPPED),
  );
  const faults = shown.flatMap(faultsOf).slice(0, 4).join('; ');
  expect.soft(faults, `${root}: ${faults}`).toBe('');
  expect.soft(document.documentElement.scrollWidth, root).toBeLessThanOrEqual(innerWidth);
}

/** The texts of the parts that cannot be seen whole without scrolling. */
export const outOfSight = (selector) =>
  $$(selector).flatMap((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isAt = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return isAt(top + 1) && isAt(bottom - 1) ? [] : element.textContent;
  });
