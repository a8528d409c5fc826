interface KeyboardLock {
  lock?(): Promise<void>;
  unlock?(): void;
}

/** Goes fullscreen, and takes the browser's shortcuts where it allows. Returns the way back. */
export function enterFullscreen(element: HTMLElement): () => void {
  const document = element.ownerDocument;
  const { keyboard } = document.defaultView!.navigator as { keyboard?: KeyboardLock };
  // The game is as playable without either, so a refusal is no error.
  const ignore = () => {};
  // Firefox and Safari take the option, and Chromium has `navigator.keyboard`.
  element.requestFullscreen?.({ keyboardLock: 'browser' } as FullscreenOptions).catch(ignore);
  keyboard?.lock?.().catch(ignore);
  return () => {
    keyboard?.unlock?.();
    if (document.fullscreenElement === element) document.exitFullscreen().catch(ignore);
  };
}
