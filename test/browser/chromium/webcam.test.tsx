import { render } from '@testing-library/react';
import { InputProvider, axis, defineActionMap, useDevice } from 'react-game-input';
import { expect, onTestFinished, test, vi } from 'vitest';
import { webcam } from '../../../stories/devices/webcam.js';
import { renderScene } from '../../support/scene.js';

const map = defineActionMap('waving', { slide: axis('Webcam.Lean') });
const Camera = () => useDevice(webcam).error?.name;

function spyOnCamera() {
  const spy = vi.spyOn(navigator.mediaDevices, 'getUserMedia');
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test("the example's axis follows the fake camera's motion both ways, and unmounting turns the camera off", async () => {
  const getUserMedia = spyOnCamera();
  const { input, unmount } = renderScene(map, <Camera />);
  const signs = new Set();
  function gather() {
    input.read(({ value }) => value && signs.add(Math.sign(value)));
    return signs;
  }
  await expect.poll(gather).toEqual(new Set([-1, 1]));
  const stream = await getUserMedia.mock.results[0].value;
  expect(stream.active).toBe(true);
  unmount();
  expect(stream.active).toBe(false);
});

test('a denied camera is a state, and is reported once', async () => {
  spyOnCamera().mockRejectedValue(new DOMException('Denied', 'NotAllowedError'));
  const onError = vi.fn();
  const { container } = render(
    <InputProvider onError={onError}>
      <Camera />
    </InputProvider>,
  );
  await expect.poll(() => container.textContent).toBe('DeviceError');
  expect(onError).toHaveBeenCalledOnce();
});
