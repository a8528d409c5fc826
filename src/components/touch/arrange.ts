/** Finds places for generated controls, so that none overlaps another or leaves the game's box. */
import { sidesOf } from '../../core/model/maps/screen-targets.js';
import type { ChosenControl, Hand } from './choose-controls.js';
import type { Room } from './use-room.js';

/** In CSS pixels from the bottom corner on its hand's side. */
export interface Spot {
  readonly hand: Hand;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The top right corner, which stays free for a pause button. */
const PAUSE = 60;
/** A thumb finds this many buttons without looking. */
const MOST_BUTTONS = 6;
const GAP = 4;

/** A control with only two arms is a bar, and not a square. */
function sizeOf({ targets, variant }: ChosenControl): [width: number, height: number] {
  const sides = sidesOf(targets);
  if (sides.length > 2) return variant === 'dpad' ? [144, 144] : [128, 128];
  return sides.includes('left') ? [152, 76] : [76, 152];
}

/** Staggered columns, as on an arcade panel, with a larger place for the main button. */
function buttonSpots(hand: Hand, scale: number, margin: number): Spot[] {
  const spots = Array.from({ length: 36 }, (_, index) => {
    const [column, row] = [index % 6, Math.floor(index / 6)];
    const size = index ? 64 : 76;
    const x = column ? 12 + column * 72 : index && 6;
    const y = index ? row * 72 + (column % 2 ? 0 : 32) : 20;
    const [width, height] = [size * scale, size * scale];
    return { hand, x: margin + x * scale, y: margin + y * scale, width, height };
  });
  const reach = ({ x, y }: Spot) => Math.hypot(x - margin, (y - margin - 20 * scale) * 1.1);
  return spots.sort((a, b) => reach(a) - reach(b));
}

/** An arc around a stick that has the corner, for the thumb that holds the stick. */
function spotsAround({ hand, x, y, width, height }: Spot, scale: number): Spot[] {
  const [size, gap] = [64 * scale, 8 * scale];
  return [
    { x, y: y + height + 2 * gap },
    { x: x + size + gap, y: y + height + gap },
    { x: x + width + gap, y: y + size + gap },
    { x: x + width + 2 * gap, y },
  ].map((corner) => ({ ...corner, hand, width: size, height: size }));
}

function tryScale(
  room: Room,
  pads: readonly ChosenControl[],
  buttons: readonly ChosenControl[],
  scale: number,
  buttonScale: number,
) {
  const margin = Math.max(6, Math.min(room.width, room.height * 1.2) * 0.04);
  const taken: Spot[] = [
    { hand: 'right', x: 0, y: room.height - PAUSE, width: PAUSE, height: PAUSE },
  ];
  const leftOf = ({ hand, x, width }: Spot) => (hand === 'left' ? x : room.width - x - width);
  const isFree = (spot: Spot) =>
    spot.x + spot.width + GAP <= room.width &&
    spot.y + spot.height + GAP <= room.height &&
    taken.every(
      (other) =>
        leftOf(spot) >= leftOf(other) + other.width + GAP ||
        leftOf(other) >= leftOf(spot) + spot.width + GAP ||
        spot.y >= other.y + other.height + GAP ||
        other.y >= spot.y + spot.height + GAP,
    );
  const take = (spots: Spot[]) => {
    const spot = spots.find(isFree);
    if (spot) taken.push(spot);
    return spot;
  };

  const padSpots = pads.map((pad) => {
    const [width, height] = sizeOf(pad).map((side) => side * scale) as [number, number];
    // It goes in the corner, or else above or beside a control that is there.
    const lift = height < width ? 20 * scale : 0;
    const beside = taken.slice(1).flatMap((it) => [
      { hand: it.hand, x: it.x, y: it.y + it.height + 12 * scale },
      { hand: it.hand, x: it.x + it.width + 12 * scale, y: it.y },
    ]);
    beside.sort((a, b) => +(b.hand === pad.hand) - +(a.hand === pad.hand));
    const corner = { hand: pad.hand, x: margin, y: margin + lift };
    return take([corner, ...beside].map((it) => ({ ...it, width, height })));
  });
  const rightPad = padSpots.find((spot) => spot?.hand === 'right');
  const lattice = {
    left: buttonSpots('left', buttonScale, margin),
    right: [
      ...(rightPad ? spotsAround(rightPad, buttonScale) : []),
      ...buttonSpots('right', buttonScale, margin),
    ],
  };
  // There is one more for the button that unfolds the rest.
  const hands = [...buttons.map(({ hand }) => hand), 'right' as const];
  const spots = hands.flatMap((hand) => take(lattice[hand]) ?? []);
  return { padSpots, spots };
}

/** Makes the controls as large as suits the box and the player's text size, and smaller until they fit. */
export function arrange(
  room: Room,
  pads: readonly ChosenControl[],
  buttons: readonly ChosenControl[],
) {
  const fit = Math.min(room.width / 375, room.height / 340);
  const natural = fit > 1 ? Math.min(1.25, Math.sqrt(fit)) : Math.max(0.7, fit);
  for (let zoom = room.textScale * natural; ; zoom *= 0.94) {
    const scale = Math.min(zoom, natural);
    const { padSpots, spots } = tryScale(room, pads, buttons, scale, zoom);
    // Buttons stay 44 px wide as long as two of them fit.
    const needed = Math.min(buttons.length, zoom > 0.74 ? MOST_BUTTONS : 2);
    if ((padSpots.every(Boolean) && spots.length >= needed) || zoom < 0.4)
      return { padSpots, spots };
  }
}

/**
 * Shares the spots out. Page 0 has the first buttons. The later pages have the rest, beside as many
 * of the first as there is room for.
 */
export function paginate(count: number, spots: readonly Spot[]) {
  const most = Math.min(MOST_BUTTONS, spots.length);
  if (count <= most || most < 2)
    return { more: undefined, pages: [spots.slice(0, count)], isWhole: true };
  const shown = most - 1;
  const free = spots.filter((_, index) => index !== shown);
  const pinned = Math.max(0, Math.min(shown, free.length - (count - shown)));
  const pages: (Spot | undefined)[][] = [free.slice(0, shown)];
  for (let start = shown; start < count; start += free.length - pinned) {
    const hidden = Array<undefined>(start - pinned).fill(undefined);
    pages.push([...free.slice(0, pinned), ...hidden, ...free.slice(pinned)]);
  }
  return { more: spots[shown], pages, isWhole: pinned === shown };
}
