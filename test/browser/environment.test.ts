import { expect, test } from 'vitest';

test('the page is isolated, so that workers can share memory', () => {
  expect(crossOriginIsolated).toBe(true);
  expect(new SharedArrayBuffer(8).byteLength).toBe(8);
});

test('WebGL is available', () => {
  expect(document.createElement('canvas').getContext('webgl2')).not.toBeNull();
});

test('a camera is available without a prompt', async () => {
  const tracks = (await navigator.mediaDevices.getUserMedia({ video: true })).getTracks();
  for (const track of tracks) track.stop();
  expect(tracks).toHaveLength(1);
});
