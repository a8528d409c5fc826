import { defineActionMap, useTilt, vector } from 'react-game-input';
import { expect, onTestFinished, test } from 'vitest';
import { send } from '../../support/cdp.js';
import { renderScene } from '../../support/scene.js';

const map = defineActionMap('marble', { roll: vector('Tilt.Lean') });
const hold = (beta, gamma) =>
  send('DeviceOrientation.setDeviceOrientationOverride', { alpha: 0, beta, gamma });

function Tilt() {
  const { status, recenter } = useTilt({ range: 20 });
  return <button onClick={recenter}>{status}</button>;
}

test("the browser's sensor leans, follows the screen's rotation and recentres", async () => {
  onTestFinished(() => send('DeviceOrientation.clearDeviceOrientationOverride'));
  await hold(0, 0);
  const { input, getByRole } = renderScene(map, <Tilt />);
  const expectLean = (x, y) =>
    expect
      .poll(() => input.read().roll)
      .toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) });
  await expect.poll(() => getByRole('button').textContent).toBe('active');
  await hold(0, 10);
  await expectLean(0.5, 0);

  onTestFinished(() => send('Emulation.clearDeviceMetricsOverride'));
  await send('Emulation.setDeviceMetricsOverride', {
    width: 0,
    height: 0,
    deviceScaleFactor: 0,
    mobile: false,
    screenOrientation: { type: 'landscapePrimary', angle: 90 },
  });
  await expectLean(0, -0.5);
  getByRole('button').click();
  await expectLean(0, 0);
});
