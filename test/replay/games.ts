import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import {
  WASD,
  axis,
  button,
  defineActionMap,
  defineSimulation,
  delta,
  point,
  vector,
} from 'react-game-input/core';

// The version 1 fixtures were recorded with these games. Changing a step breaks them.

export const arena = defineActionMap('arena', {
  move: vector([WASD, 'Pad.LeftStick']),
  look: delta(['Mouse.Move', 'Pad.RightStick']),
  aim: point('Mouse.Position'),
  throttle: axis({ negative: 'KeyQ', positive: 'KeyE' }, { smoothing: 80 }),
  jump: button(['Space', 'Pad.South']),
  charge: button('KeyC', { hold: 200 }),
});

/** Uses every field of every kind, `consume`, `visit`, `dt`, `time` and `random`. */
export const brawl = defineSimulation({
  maps: [arena],
  create: (random) => ({ x: random(), y: 0, angle: 0, jumps: 0, power: 0, trail: 0 }),
  step(world, { input, dt, time, tick, random }) {
    const { move, look, aim, throttle, charge } = input.read((change) => {
      world.trail = (world.trail * 31 + change.control.length + change.time + change.x) % 1e6;
    });
    world.x += move.x * (1 + throttle.value) * dt + aim.x / 1e4;
    world.y += move.y * dt + (time % 7) / 1e4;
    world.angle += look.x - look.y;
    world.power += charge.progress + charge.duration + (charge.canceled ? 100 : 0);
    if (tick % 5 === 0 && input.consume('jump', 50)) world.jumps += 1 + random();
  },
  save: JSON.stringify,
  load: JSON.parse,
  hash: JSON.stringify,
});

export const shop = defineActionMap('shop', {
  walk: button('KeyW'),
  look: button('KeyL'),
  wave: button('KeyV'),
  open: button('KeyO'),
  sell: button('KeyS'),
  equip: button('KeyE'),
});

/** The planted bug: selling leaves the open bag's selection behind, and equipping then uses it. */
export const market = defineSimulation({
  maps: [shop],
  create: () => ({ steps: 0, items: [{ name: 'sword' }], selected: -1, worn: '' }),
  step(world, { input, log }) {
    const { walk, open, sell, equip } = input.read();
    world.steps += walk.presses;
    if (open.pressed) world.selected = world.items.length - 1;
    if (sell.pressed && world.selected >= 0) log(`Sold the ${world.items.pop()?.name}`);
    if (equip.pressed && world.selected >= 0) world.worn = world.items[world.selected].name;
  },
  save: JSON.stringify,
  load: JSON.parse,
  hash: JSON.stringify,
});

export function seeded(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => (generator.next() >>> 0) / 2 ** 32;
}

const KEYS = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyQ', 'KeyE', 'Space', 'KeyC'];

/** Plays `arena` at random, with frames of uneven length. */
export function playAtRandom(rig, step, seconds, seed = 1) {
  const random = seeded(seed);
  const pad = rig.connectGamepad();
  const signed = () => random() * 2 - 1;
  for (const end = rig.now + seconds * 1000; rig.now < end;) {
    const roll = random();
    const key = KEYS[Math.floor(random() * KEYS.length)];
    if (roll < 0.08) rig.press(key);
    else if (roll < 0.2) rig.release(key);
    else if (roll < 0.23) rig.tap(key);
    else if (roll < 0.3) rig.move('Mouse.Move', signed() * 20, signed() * 20);
    else if (roll < 0.33) rig.move('Mouse.Position', random() * 800, random() * 600);
    else if (roll < 0.36) pad.move('Pad.LeftStick', signed(), signed());
    else if (roll < 0.362) rig.blur();
    else if (roll < 0.4) rig.focus();
    const ms = 12 + random() * 10;
    rig.advance(ms);
    step({ dt: ms / 1000, time: rig.now });
  }
}

/** Taps each key in a tick of its own. */
export function tapEach(rig, step, keys) {
  for (const key of keys) {
    rig.tap(key);
    rig.advance(20);
    step({ dt: 0.02, time: rig.now });
  }
}
