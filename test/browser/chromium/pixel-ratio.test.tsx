import { expect, onTestFinished, test } from 'vitest';
import { send } from '../../support/cdp.js';
import { mouse } from '../../support/driver.js';
import { AT_100_50, renderCanvasGame } from '../../support/pointer-scene.js';

test.each([1.5, 3])('a position is right at a device pixel ratio of %s', async (ratio) => {
  const { innerWidth: width, innerHeight: height } = parent;
  const emulate = (deviceScaleFactor: number) =>
    send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
  await emulate(ratio);
  onTestFinished(async () => {
    await emulate(1);
  });
  await expect.poll(() => devicePixelRatio).toBe(ratio);

  const positions = renderCanvasGame();
  await mouse.click({ x: 200, y: 350 });
  await expect.poll(positions).toEqual(AT_100_50);
});
