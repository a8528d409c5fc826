import type { Corner } from '../../core/model/profile/touch-layout.js';
import type { Point } from '../../core/support/point.js';
import type { EditableControl, Position } from '../touch/editing.js';
import type { Room } from '../touch/use-room.js';

const within = (value: number, max: number) => Math.max(0, Math.min(max, value));

export const sizeOf = ({ width, height, placement }: EditableControl): Point => ({
  x: width * placement.scale,
  y: height * placement.scale,
});

/** How far a control can travel each way. */
export function travelOf(control: EditableControl, room: Room): Point {
  const { x, y } = sizeOf(control);
  return { x: Math.max(0, room.width - x), y: Math.max(0, room.height - y) };
}

/** Where it shows, from the top left. */
export function pointOf(control: EditableControl, room: Room): Point {
  const { corner, x, y } = control.placement;
  const travel = travelOf(control, room);
  return {
    x: within(corner.endsWith('left') ? x : travel.x - x, travel.x),
    y: within(corner.startsWith('top') ? y : travel.y - y, travel.y),
  };
}

/** It goes by the nearest corner, so that it stays under the same thumb on another screen. */
export function positionAt(control: EditableControl, room: Room, point: Point): Position {
  const travel = travelOf(control, room);
  const [x, y] = [within(point.x, travel.x), within(point.y, travel.y)];
  return {
    corner: `${y < travel.y / 2 ? 'top' : 'bottom'}-${x < travel.x / 2 ? 'left' : 'right'}`,
    x: Math.round(Math.min(x, travel.x - x)),
    y: Math.round(Math.min(y, travel.y - y)),
  };
}

export function shifted(control: EditableControl, room: Room, by: Point): Position {
  const { x, y } = pointOf(control, room);
  return positionAt(control, room, { x: x + by.x, y: y + by.y });
}

/** It grows around its centre, which is where the thumb has learned to find it. */
export function resized(control: EditableControl, room: Room, scale: number) {
  const next = { ...control, placement: { ...control.placement, scale } };
  const [{ x, y }, from, to] = [pointOf(control, room), sizeOf(control), sizeOf(next)];
  const point = { x: x - (to.x - from.x) / 2, y: y - (to.y - from.y) / 2 };
  return { ...positionAt(next, room, point), scale };
}

/** Where it shows, from 0 to 1 each way. */
export function sharesOf(control: EditableControl, room: Room): Point {
  const [point, travel] = [pointOf(control, room), travelOf(control, room)];
  return { x: point.x / travel.x || 0, y: point.y / travel.y || 0 };
}

export const mirrored = (corner: Corner): Corner =>
  corner.replace(/left|right/, (side) => (side === 'left' ? 'right' : 'left')) as Corner;
