/**
 * A modal dialog makes all but its own contents inert, and a popover closes on a click outside it.
 * So the dock lives inside the topmost of them, and is drawn over it in the top layer.
 */
import { CAPTURE, Cleanups } from '../../core/support/cleanups.js';
import { lastOf, remove } from '../../core/support/lists.js';
import { isModal } from '../../react/menu/close-popup.js';

const SHUT_OFF = ['inert', 'aria-hidden'];

export interface Place {
  /** The dock's place in the flow of a docs page. With none, it always floats. */
  readonly slot: Element | null;
  /** Whether a dialog over a docs page is this story's. */
  owns(cover: Element | undefined): boolean;
}

/** Moves `host`, in whose shadow `dock` is, to where it can be clicked. Returns what removes it. */
export function keepInReach(host: HTMLElement, dock: HTMLElement, place: Place): () => void {
  const { slot } = place;
  const cleanups = new Cleanups();
  /** In the order of their opening. */
  let covers: Element[] = [];
  const popovers = new WeakSet<Element>();

  function open(cover: Element): void {
    remove(covers, cover);
    covers.push(cover);
  }

  function findCover(): Element | undefined {
    const modals = [...document.querySelectorAll<HTMLElement>('dialog[open]')].filter(isModal);
    const current: Element[] = [document.fullscreenElement ?? [], modals].flat();
    covers = covers.filter((one) => current.includes(one) || popovers.has(one));
    for (const one of current) if (!covers.includes(one)) covers.push(one);
    return lastOf(covers.filter((one) => one.isConnected && one !== document.documentElement));
  }

  function settle(mustRaise: boolean): void {
    const cover = findCover();
    const isShutOff = !!cover || !!slot?.closest('[inert],[aria-hidden=true]');
    const floats = !slot || (isShutOff && place.owns(cover));
    const home = floats ? (cover ?? document.body) : slot;
    // A kit's dialog shuts off every other child of the body.
    for (const name of SHUT_OFF) host.removeAttribute(name);
    if (host.parentNode === home && !mustRaise) return;
    if (host.parentNode !== home) home.append(host);
    dock.toggleAttribute('data-floats', floats);
    // jsdom has no top layer.
    if (!dock.togglePopover) return;
    dock.popover = null;
    if (!floats) return;
    dock.popover = 'manual';
    dock.togglePopover(true);
  }

  function onToggle(event: Event): void {
    const target = event.target as HTMLElement;
    if (target.popover !== 'auto') return;
    if (Reflect.get(event, 'newState') === 'open') {
      popovers.add(target);
      open(target);
    } else popovers.delete(target);
    settle(true);
  }

  const observer = new MutationObserver((records) => {
    const opened = records.filter(({ attributeName }) => attributeName === 'open');
    for (const { target } of opened) open(target as Element);
    settle(opened.length > 0);
  });
  observer.observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ['open', ...SHUT_OFF],
  });
  cleanups.add(() => observer.disconnect());
  cleanups.listen(document, 'toggle', onToggle, CAPTURE);
  cleanups.listen(document, 'fullscreenchange', () => settle(true));
  cleanups.add(() => host.remove());
  settle(true);
  return cleanups.run;
}
