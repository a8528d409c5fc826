import { autoDetectRenderer } from 'pixi.js';
import { FileLoader } from 'three';
import { expect, it } from 'vitest';
import { findScreen, play } from './helpers.js';

const MISSING = '/__faults/missing';
const CUT = '/__faults/cut';

async function readTaintedCanvas() {
  // An SVG with HTML in it counts as foreign when it comes from a blob.
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><foreignObject/></svg>';
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode();
  const context = document.createElement('canvas').getContext('2d');
  context.drawImage(await createImageBitmap(image), 0, 0);
  context.getImageData(0, 0, 1, 1);
}

it.each([
  ['a 404 from three', 'asset-failed', () => new FileLoader().loadAsync(MISSING)],
  ['a cut download', 'asset-failed', async () => (await fetch(CUT)).arrayBuffer()],
  [
    'a cut stream',
    'asset-failed',
    async () => (await fetch(CUT)).body.pipeTo(new WritableStream()),
  ],
  ['a WebAssembly 404', 'asset-failed', () => WebAssembly.instantiateStreaming(fetch(MISSING))],
  [
    'a page in place of WebAssembly',
    'asset-failed',
    () => WebAssembly.compile(new TextEncoder().encode('<!doctype html>')),
  ],
  ['an undecodable image', 'asset-failed', () => createImageBitmap(new Blob(['no image']))],
  ['a tainted canvas', 'asset-failed', readTaintedCanvas],
  ['PixiJS with no renderer', 'graphics-unavailable', () => autoDetectRenderer({ preference: [] })],
])('shows %s as %s', async (_, code, fail) => {
  const { game } = play();
  game.errors.guard(fail)();
  expect((await findScreen()).dataset.code).toBe(code);
});
