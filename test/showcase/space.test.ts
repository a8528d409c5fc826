// @vitest-environment node
import { createTestInput } from 'react-game-input/testing';
import { touchDevice } from 'react-game-input/core';
import { expect, it, onTestFinished } from 'vitest';
import { flight } from '../../stories/showcase/controls.js';
import { createSpace, stepSpace } from '../../stories/showcase/simulation/space.js';

function takeOff() {
  const rig = createTestInput();
  onTestFinished(rig.dispose);
  rig.manager.addDevice(touchDevice);
  const input = rig.manager.activate(flight);
  const space = createSpace();
  function run(seconds) {
    for (let i = 0; i < seconds * 60; i++) {
      rig.advance(1000 / 60);
      stepSpace(space, input.read(), 1 / 60, () => {});
    }
  }
  return { rig, run, ...space };
}

it('brings the camera to rest on the ship', () => {
  const { rig, run, ship, camera } = takeOff();
  rig.press('KeyS');
  run(1);
  rig.release('KeyS');
  run(5);
  expect(ship.y).toBeGreaterThan(200);
  expect(camera.y).toBeCloseTo(ship.y, 0);
});

it('pans with a drag but not with a bare move, and zooms with the wheel', () => {
  const { rig, run, camera } = takeOff();
  rig.move('Mouse.Move', 100, 0);
  run(0.1);
  expect(camera.x).toBe(0);
  rig.press('Mouse.Left');
  rig.move('Mouse.Move', 100, 0);
  rig.move('Mouse.Wheel', 0, -600);
  run(1 / 60);
  expect(camera.zoom).toBe(2.5);
  expect(camera.x).toBe(-20);
});
