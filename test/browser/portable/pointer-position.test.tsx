import { expect, test } from 'vitest';
import { mouse } from '../../support/driver.js';
import { AT_100_50, renderCanvasGame } from '../../support/pointer-scene.js';

async function pointAt(x: number, y: number) {
  await mouse.click({ x: x + 4, y: y + 4 });
  await mouse.move({ x, y });
}

test('a position is given in element pixels and in drawing buffer pixels', async () => {
  const positions = renderCanvasGame();
  await pointAt(200, 350);
  await expect.poll(positions).toEqual(AT_100_50);
});

test.each([
  ['scale(0.5)', 150, 325],
  ['scale(2, 1.5)', 300, 375],
])('a position is right inside an ancestor with %s', async (transform, x, y) => {
  const positions = renderCanvasGame({}, { transform });
  await pointAt(x, y);
  await expect.poll(positions).toEqual(AT_100_50);
});

test('a position is right in a scrolled page', async () => {
  const positions = renderCanvasGame();
  window.scrollTo(0, 200);
  await pointAt(200, 150);
  await expect.poll(positions).toEqual(AT_100_50);
});

test('a position follows a page that scrolls under a still mouse', async () => {
  const positions = renderCanvasGame();
  await pointAt(200, 320);
  window.scrollTo(0, 30);
  await expect.poll(positions).toEqual(AT_100_50);
});

test('a border and padding are no part of the drawing buffer', async () => {
  const positions = renderCanvasGame({ border: '10px solid', padding: 20 });
  await pointAt(230, 380);
  await expect.poll(positions).toEqual({ ...AT_100_50, element: [120, 70] });
});

test('a position is right in a letterboxed canvas', async () => {
  const positions = renderCanvasGame({ height: 300, objectFit: 'contain' });
  await pointAt(200, 400);
  await expect.poll(positions).toEqual({ ...AT_100_50, element: [100, 100] });
});
