// X repeats a held key by its own clock, so on a busy machine a test would get more repeats than
// it asked for. This runs before every other listener, and lets through one for each request.
declare global {
  interface Window {
    onWantedRepeat?: (() => void) | undefined;
  }
}

window.addEventListener(
  'keydown',
  (event) => {
    if (!event.repeat) return;
    const { onWantedRepeat } = window;
    window.onWantedRepeat = undefined;
    if (onWantedRepeat) return onWantedRepeat();
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);

export {};
