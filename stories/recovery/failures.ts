/** Each of these makes the browser itself fail. None touches another site or leaves anything behind. */

export function loseContext(canvas: HTMLCanvasElement) {
  const extension = canvas.getContext('webgl')!.getExtension('WEBGL_lose_context')!;
  extension.loseContext();
  return () => extension.restoreContext();
}

export function fillStorage() {
  const key = 'react-game-input:too-big';
  try {
    for (let size = 2 ** 22; ; size *= 2) localStorage.setItem(key, 'x'.repeat(size));
  } finally {
    localStorage.removeItem(key);
  }
}

export function importMissingModule() {
  const url = new URL('level-that-is-gone.js', location.href).href;
  return import(/* @vite-ignore */ url);
}

export function loadBrokenImage() {
  return new Promise((resolve, reject) => {
    Object.assign(new Image(), { onload: resolve, onerror: reject, src: 'data:image/png,broken' });
  });
}

/** A module that exports one function, `f`, whose body is `unreachable`. */
const TRAP = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0,
  0, 11,
];

export async function trapInWasm() {
  const { instance } = await WebAssembly.instantiate(new Uint8Array(TRAP));
  (instance.exports.f as () => void)();
}

export const allocateTooMuch = () => new ImageData(32_000, 32_000);

/** A frame's own policy refuses this, so the visitor is never asked. */
export async function askForForbiddenFeature() {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  frame.allow = "screen-wake-lock 'none'";
  document.body.append(frame);
  try {
    await frame.contentWindow!.navigator.wakeLock.request('screen');
  } finally {
    frame.remove();
  }
}

/** It throws on any message. */
export const startFragileWorker = () =>
  new Worker(`data:text/javascript,onmessage = () => { throw new Error('No path to the exit') }`);

export function startRenderer() {
  const canvas = document.createElement('canvas');
  canvas.getContext('2d');
  if (!canvas.getContext('webgl')) throw new Error('Error creating WebGL context.');
}
