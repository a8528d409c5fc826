/* oxlint-disable vitest/no-standalone-expect -- the property test calls these steps */
import fc from 'fast-check';
import { WASD, axis, defineActionMap, vector } from 'react-game-input/core';
import { createTestInput } from 'react-game-input/testing';
import { expect, it } from 'vitest';
import { does, settings } from './runs.js';
import { TICK, Timing } from './timing.js';

const repeat = { delay: 150, interval: 50 };
const RADIUS = 80;
const map = defineActionMap('vectors', {
  step: vector(WASD, { directions: 4, repeat }),
  shift: axis({ negative: 'KeyA', positive: 'KeyD' }, { opposite: 'last', repeat }),
  aim: vector(['Mouse.Position', 'Pad.RightStick'], { keepDirection: true }),
  choose: vector('Mouse.Move', { radius: RADIUS }),
});
const PUSHES = { KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0] };
const REST = [0, 0];
const unit = ([x, y]) => (x || y ? [x / Math.hypot(x, y), y / Math.hypot(x, y)] : REST);
const rounded = (values) => values.map((value) => Math.round(value * 1e4) / 1e4 + 0);

/** Plays each step on a manager, and on the plain rules of directions, reversals, points and deltas. */
class Game {
  rig = createTestInput();
  pad = this.rig.connectGamepad();
  origin = { x: 0, y: 0 };
  /** Two uses of the map, which must agree. */
  readers = [0, 1].map(() => this.rig.manager.activate(map, { origin: () => this.origin }));
  presses = [0, 1].map(() => ({ step: 0, shift: 0 }));
  now = 0;
  keys = [];
  unblock;
  step = new Timing({ repeat });
  shift = new Timing({ repeat });
  directions = { step: undefined, shift: undefined };
  pointer;
  kept = REST;
  ball = REST;

  key(name, isDown) {
    this.rig[isDown ? 'press' : 'release'](name);
    if (!isDown) this.keys = this.keys.filter((key) => key !== name);
    else if (!this.keys.includes(name)) this.keys.push(name);
    this.followKeys('release');
  }

  followKeys(end) {
    const heard = this.unblock ? [] : this.keys;
    const newest = { step: heard.at(-1), shift: heard.findLast((key) => PUSHES[key][0]) };
    for (const [name, key] of Object.entries(newest)) {
      if (key !== this.directions[name]) this[name].follow(false, end, this.now);
      this[name].follow(!!key, end, this.now);
    }
    this.directions = newest;
  }

  advance(ticks) {
    this.rig.advance(ticks * TICK);
    for (let i = 0; i < ticks; i++) {
      this.now += TICK;
      for (const timing of [this.step, this.shift]) timing.tick(this.now);
    }
  }

  /** A mask or a modal layer comes, or goes. The aim is excepted from both. */
  block(byLayer) {
    const { manager } = this.rig;
    if (this.unblock) this.unblock = void this.unblock();
    else if (byLayer)
      this.unblock = manager.addLayer({ modal: true, except: { actions: ['aim'] } }).dispose;
    else this.unblock = manager.mask({ actions: ['step', 'shift', 'choose'] });
    this.ball = REST;
    this.followKeys('cancel');
  }

  point(x, y) {
    if (this.pointer?.x === x && this.pointer.y === y) return;
    this.rig.move('Mouse.Position', x, y);
    this.pointer = { x, y, isLast: true };
  }

  moveShip(x, y) {
    this.origin = { x, y };
  }

  flick(key) {
    this.pad.move('Pad.RightStick', ...PUSHES[key]);
    this.pad.move('Pad.RightStick', 0, 0);
    this.kept = PUSHES[key];
    if (this.pointer) this.pointer.isLast = false;
  }

  roll(dx, dy) {
    this.rig.move('Mouse.Move', dx, dy);
    if (this.unblock) return;
    const ball = [this.ball[0] + dx / RADIUS, this.ball[1] + dy / RADIUS];
    this.ball = Math.hypot(...ball) > 1 ? unit(ball) : ball;
  }

  read(index) {
    const [input, presses] = [this.readers[index], this.presses[index]];
    const first = input.read();
    for (const name of ['step', 'shift']) presses[name] += first[name].presses;
    // A second read has no tap left to show.
    const { step, shift, aim, choose } = input.read();
    const { pointer, origin, directions } = this;
    expect({
      presses,
      step: rounded([step.x, step.y]),
      shift: shift.value,
      aim: [...rounded([aim.x, aim.y]), aim.held],
      choose: rounded([choose.x, choose.y]),
    }).toEqual({
      presses: { step: this.step.press, shift: this.shift.press },
      step: PUSHES[directions.step] ?? REST,
      shift: PUSHES[directions.shift]?.[0] ?? 0,
      aim: [
        ...rounded(
          pointer?.isLast ? unit([pointer.x - origin.x, pointer.y - origin.y]) : this.kept,
        ),
        false,
      ],
      choose: rounded(this.ball),
    });
  }
}

const key = fc.constantFrom(...Object.keys(PUSHES));
const place = [fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 300 })];
const distance = fc.integer({ min: -90, max: 90 });
const step = fc.oneof(
  does(12, 'key', key, fc.boolean()),
  does(5, 'advance', fc.nat(5)),
  does(2, 'block', fc.boolean()),
  does(2, 'point', ...place),
  does(2, 'moveShip', ...place),
  does(2, 'flick', key),
  does(3, 'roll', distance, distance),
  does(5, 'read', fc.nat(1)),
);

it('steps, reverses, aims and rolls as the plain rules do', { timeout: 0 }, () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 80, size: 'max' }), (steps) => {
      const game = new Game();
      try {
        for (const [name, ...parts] of steps) game[name](...parts);
        for (const index of game.readers.keys()) game.read(index);
      } finally {
        game.rig.dispose();
      }
    }),
    settings,
  );
});
