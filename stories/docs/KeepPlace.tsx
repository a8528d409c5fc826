import { DocsContext } from '@storybook/addon-docs/blocks';
import { useContext, useDeferredValue, useEffect, type PropsWithChildren } from 'react';
import type { Channel } from 'storybook/internal/channels';
import { NAVIGATE_URL } from 'storybook/internal/core-events';
import { usePageId } from './Link.js';

/** An anchor such as `#the-lobby`, or a distance from the top. */
type Place = string | number;

/** The window that has the address. One of another origin, which may embed a page, cannot be read. */
const host: Window = frameElement ? parent : window;

/** Names the current entry of the browser's history. Only the first of its keys survives a reload. */
function storageKey() {
  const { navigation, history, location } = host;
  return `docs-place ${navigation?.currentEntry?.key ?? history.state?.key} ${location.hash}`;
}

function scrollToPlace(place: Place) {
  if (typeof place === 'number') return scrollTo(0, place);
  document.getElementById(decodeURIComponent(place.slice(1)))?.scrollIntoView();
}

function keepPlace(pageId: string, channel: Channel) {
  // The address changes while the page that is being left still shows.
  const isCurrent = () => host.location.search.includes(pageId);
  const { documentElement: root } = document;
  // Examples and pictures load late and move the text, so a place is held until the reader scrolls.
  let held: { place: Place; top: number; height: number } | undefined;

  function hold(place: Place) {
    scrollToPlace(place);
    held = { place, top: scrollY, height: root.scrollHeight };
  }

  function arrive() {
    if (!isCurrent()) return;
    const saved = sessionStorage.getItem(`${storageKey()} ${pageId}`);
    hold(saved ? Number(saved) : host.location.hash || 0);
  }

  function onMove() {
    if (!isCurrent()) return;
    if (held && held.height !== root.scrollHeight) hold(held.place);
    if (held?.top === scrollY) return;
    held = undefined;
    sessionStorage.setItem(`${storageKey()} ${pageId}`, String(scrollY));
  }

  function onNavigate(url: string) {
    if (url.startsWith('#')) hold(url);
  }

  const subscription = new AbortController();
  const resizes = new ResizeObserver(onMove);
  arrive();
  resizes.observe(document.getElementById('storybook-docs')!);
  addEventListener('scroll', onMove, subscription);
  host.addEventListener('popstate', arrive, subscription);
  channel.on(NAVIGATE_URL, onNavigate);
  return () => {
    subscription.abort();
    resizes.disconnect();
    channel.off(NAVIGATE_URL, onNavigate);
  };
}

/** Opens a page at its anchor, or where the reader left it. A browser does neither for a frame. */
export function KeepPlace({ children }: PropsWithChildren) {
  const { channel } = useContext(DocsContext);
  const pageId = usePageId();
  // Storybook's container looks for the anchor as it mounts, and would scroll to it a moment later.
  const isShown = useDeferredValue(true, false);
  useEffect(() => (isShown ? keepPlace(pageId, channel) : undefined), [isShown, pageId, channel]);
  return isShown && children;
}
