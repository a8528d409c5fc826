/** A pad cannot reach into the browser's own list of a select, so this draws one. */
import { CAPTURE, Cleanups } from '../../core/support/cleanups.js';
import { lastOf } from '../../core/support/lists.js';
import { closest, isShown } from './dom.js';
import { isVertical, signOf } from './geometry.js';
import type { Grip } from './grip.js';
import { announceChange } from './widgets.js';

/** The least room between the list and the edge of the screen, in pixels. */
const MARGIN = 8;
/** How many options a bumper passes over. */
const PAGE = 10;

// The styles are inline, since a game may load none of the package's sheets.
const LIST_STYLE =
  'position:fixed;inset:auto;z-index:2147483647;box-sizing:border-box;width:max-content;margin:0;padding:.25em;overflow:auto;overscroll-behavior:contain;border:1px solid var(--rgi-control-line,GrayText);border-radius:var(--rgi-control-radius,.4em);background:linear-gradient(var(--rgi-surface,Canvas) 0 0) Canvas;color:var(--rgi-text,CanvasText);box-shadow:0 .4em 1.5em #0006;text-align:start;overflow-wrap:anywhere;cursor:default;user-select:none;pointer-events:auto;scroll-padding:2em';
const ROW_STYLE = 'padding:.5em .75em;min-height:1.3em;line-height:1.3;border-radius:.35em;';
const ACTIVE_STYLE =
  'background:var(--rgi-accent,CanvasText);color:var(--rgi-on-accent,Canvas);outline:2px solid transparent;outline-offset:-2px;';
const INHERITED =
  'font-family font-size direction color-scheme --rgi-surface --rgi-text --rgi-accent --rgi-on-accent --rgi-control-line --rgi-control-radius';

let lastId = 0;

const isOffered = (option: HTMLOptionElement) =>
  !option.matches(':disabled') && !option.closest('optgroup:disabled');

/** Puts the list below its select, or above if there is more room. */
function place(list: HTMLElement, select: HTMLElement): void {
  const { innerWidth, innerHeight } = select.ownerDocument.defaultView!;
  const { left, right, top, bottom, width } = select.getBoundingClientRect();
  const { style } = list;
  const widest = innerWidth - 2 * MARGIN;
  const [above, below] = [top - 2 * MARGIN, innerHeight - bottom - 2 * MARGIN];
  const isAbove = above > below && list.scrollHeight > below;
  style.setProperty('min-width', `${Math.min(width, widest)}px`);
  style.setProperty('max-width', `${widest}px`);
  style.setProperty('max-height', `${isAbove ? above : below}px`);
  const start = style.direction === 'rtl' ? right - list.offsetWidth : left;
  style.left = `${Math.max(MARGIN, Math.min(start, MARGIN + widest - list.offsetWidth))}px`;
  style.top = `${isAbove ? top - MARGIN / 2 - list.offsetHeight : bottom + MARGIN / 2}px`;
}

/** Opens the list. The select keeps the focus, and changes only when an option is confirmed. */
export function openSelectList(select: HTMLSelectElement): Grip {
  const page = select.ownerDocument;
  const view = page.defaultView!;
  const cleanups = new Cleanups();
  const list = page.createElement('div');
  const rows = new Map<HTMLOptionElement, HTMLElement>();
  let active: HTMLOptionElement | undefined;

  function draw(): void {
    rows.clear();
    list.textContent = '';
    for (const source of select.querySelectorAll<HTMLOptionElement>('optgroup,option')) {
      if (source.closest('select [hidden]') && !source.selected) continue;
      const row = list.appendChild(page.createElement('div'));
      const isOption = source.localName === 'option';
      const isOpen = isOption && isOffered(source);
      row.textContent = source.label;
      if (source.lang) row.lang = source.lang;
      row.style.cssText = `${ROW_STYLE}font-weight:${source.selected ? 700 : 400};opacity:${isOpen ? 1 : 0.6};${isOption ? '' : 'font-size:.8em;'}`;
      if (!isOption) continue;
      row.id = `${list.id}-${source.index}`;
      row.setAttribute('role', 'option');
      row.setAttribute('aria-selected', `${source.selected}`);
      if (isOpen) rows.set(source, row);
      else row.setAttribute('aria-disabled', 'true');
    }
    place(list, select);
    const options = [...rows.keys()];
    const kept = options.find((option) => option === active);
    highlight(kept ?? options.find((option) => option.selected) ?? options[0]);
  }

  function highlight(option: HTMLOptionElement | undefined): void {
    const [before, row] = [rows.get(active!), rows.get(option!)];
    active = option;
    for (const name of ['background', 'color', 'outline']) before?.style.removeProperty(name);
    if (!row) return;
    row.style.cssText += ACTIVE_STYLE;
    select.setAttribute('aria-activedescendant', row.id);
    row.scrollIntoView?.({ block: 'nearest', behavior: 'instant' });
  }

  function step(count: number): void {
    const options = [...rows.keys()];
    highlight(options[Math.max(0, Math.min(options.length - 1, options.indexOf(active!) + count))]);
  }

  function choose(): void {
    cleanups.run();
    if (!active || !select.contains(active) || (active.selected && !select.multiple)) return;
    if (select.multiple) active.selected = !active.selected;
    else select.selectedIndex = active.index;
    announceChange(select);
  }

  function onPointer(event: Event): void {
    const path = event.composedPath();
    if (!path.includes(list)) {
      // A press elsewhere closes it by taking the focus, which an on-screen d-pad does not.
      if (event.type === 'pointerdown' && path.includes(select)) cleanups.run();
      return;
    }
    // A dialog around the select would take this for a press outside itself.
    event.stopPropagation();
    if (event.type === 'mousedown') event.preventDefault();
    const [option] = [...rows].find(([, row]) => path.includes(row)) ?? [];
    if (event.type !== 'click' || !option) return;
    active = option;
    choose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    cleanups.run();
  }

  list.id = `rgi-select-list-${++lastId}`;
  list.className = 'rgi-select-list';
  list.style.cssText = LIST_STYLE;
  list.setAttribute('role', 'listbox');
  const name = select.getAttribute('aria-label') ?? select.labels[0]?.firstChild?.textContent;
  if (name) list.setAttribute('aria-label', name);
  const look = view.getComputedStyle(select);
  for (const one of INHERITED.split(' ')) list.style.setProperty(one, look.getPropertyValue(one));
  // All that is outside a modal dialog is inert, and an id counts only in its own tree.
  const tree = select.getRootNode();
  const home = closest(select, 'dialog') ?? (tree === page ? page.fullscreenElement : tree);
  (home ?? page.body).appendChild(list);
  if (list.showPopover) {
    list.popover = 'manual';
    list.showPopover();
  }
  select.setAttribute('aria-expanded', 'true');
  draw();

  const observer = new MutationObserver(draw);
  observer.observe(select, { subtree: true, childList: true, characterData: true });
  cleanups.add(() => {
    observer.disconnect();
    list.remove();
    select.removeAttribute('aria-expanded');
    select.removeAttribute('aria-activedescendant');
  });
  for (const type of ['pointerdown', 'mousedown', 'touchstart', 'click'] as const)
    cleanups.listen(view, type, onPointer, CAPTURE);
  // Where the focus falls to the page, no other event tells of it.
  cleanups.listen(select, 'blur', ({ relatedTarget }) => relatedTarget || cleanups.run());
  cleanups.listen(view, 'keydown', onKeyDown, CAPTURE);
  for (const type of ['resize', 'scroll'] as const)
    cleanups.listen(view, type, () => place(list, select), CAPTURE);

  return {
    get highlighted() {
      return rows.get(active!);
    },
    move: (direction) => isVertical(direction) && step(signOf(direction)),
    scan: () => step(active === lastOf([...rows.keys()]) ? -rows.size : 1),
    skip: (sign) => step(sign * PAGE),
    confirm: choose,
    cancel: () => cleanups.run(),
    lasts: (focused) =>
      focused === select && list.isConnected && isShown(select) && !select.disabled,
  };
}
