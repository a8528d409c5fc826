// Free flight: a ship, the beacons that it collects, and the camera that follows it.
import type { ActionStates } from 'react-game-input/core';
import type { flight } from '../controls.js';
import type { Observer } from './events.js';
import { clamp } from './physics.js';

export const SPACE_RADIUS = 700;
export const BEACONS = 10;
const GOLDEN_ANGLE = 2.39996;

export const createSpace = () => ({
  ship: { x: 0, y: 0, vx: 0, vy: 0, heading: -Math.PI / 2, thrust: 0 },
  camera: { x: 0, y: 0, zoom: 1 },
  beacons: Array.from({ length: BEACONS }, (_, i) => ({
    x: Math.cos(i * GOLDEN_ANGLE) * (80 + i * 45),
    y: Math.sin(i * GOLDEN_ANGLE) * (80 + i * 45),
  })),
});

export type Space = ReturnType<typeof createSpace>;

type Input = ActionStates<typeof flight.actions>;

export function stepSpace(space: Space, input: Input, dt: number, emit: Observer) {
  const { ship, camera } = space;
  const { thrust, look, zoom, wheel, pinch } = input;

  ship.thrust = Math.hypot(thrust.x, thrust.y);
  ship.vx += (thrust.x * 420 - ship.vx * 1.8) * dt;
  ship.vy += (thrust.y * 420 - ship.vy * 1.8) * dt;
  if (Math.hypot(ship.x, ship.y) > SPACE_RADIUS) {
    ship.vx -= ship.x * 1.5 * dt;
    ship.vy -= ship.y * 1.5 * dt;
  }
  ship.x += ship.vx * dt;
  ship.y += ship.vy * dt;
  if (ship.thrust > 0) ship.heading = Math.atan2(ship.vy, ship.vx);

  // Looking pushes the camera away, and it drifts back to a point ahead of the ship.
  const growth = zoom.value * 1.4 * dt - wheel.y / 600 + pinch.x;
  camera.zoom = clamp(camera.zoom * Math.exp(growth), 0.3, 2.5);
  camera.x += look.x / 2 / camera.zoom + (ship.x + ship.vx * 0.45 - camera.x) * 2.5 * dt;
  camera.y += look.y / 2 / camera.zoom + (ship.y + ship.vy * 0.45 - camera.y) * 2.5 * dt;

  const reached = space.beacons.findIndex(({ x, y }) => Math.hypot(x - ship.x, y - ship.y) < 18);
  if (reached < 0) return;
  space.beacons.splice(reached, 1);
  emit({ type: 'beacon', left: space.beacons.length });
}
