import { ARROWS, WASD, axis, button, createRemapper, vector } from 'react-game-input/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { activate, createRig, mapOf, play } from './helpers.js';

const round = (value) => Math.round(value * 100) / 100 + 0;
const xy = ({ x, y }) => [round(x), round(y)];

function stepsOf(actions, options) {
  const steps = [];
  const note = ({ time, x, y, repeat }) =>
    steps.push([time, round(x), round(y), ...(repeat ? ['repeat'] : [])]);
  return { steps, ...play(actions, { onPress: { go: note }, ...options }) };
}

describe('a reversal is a new press', () => {
  const options = { opposite: 'last', repeat: { delay: 167, interval: 33 } };
  const keys = { negative: 'KeyA', positive: 'KeyD' };

  it('when the player rolls from left to right, with no release between', () => {
    const { rig, steps, log } = stepsOf({ go: axis(keys, options) });
    rig.press('KeyA');
    rig.advance(50);
    rig.press('KeyD');
    rig.release('KeyA');
    rig.advance(50);
    rig.release('KeyD');
    expect([steps, log]).toEqual([
      [
        [0, -1, 0],
        [50, 1, 0],
      ],
      ['release go'],
    ]);
  });

  it('and starts the delay over in the middle of a repeat', () => {
    const { rig, steps } = stepsOf({ go: axis(keys, options) });
    rig.press('KeyA');
    rig.advance(210);
    rig.press('KeyD');
    rig.advance(170);
    expect(steps.slice(3)).toEqual([
      [210, 1, 0],
      [377, 1, 0, 'repeat'],
    ]);
  });

  it('for a stick that jumps across, but not for one that trembles sideways', () => {
    const { rig, steps } = stepsOf({ go: vector('Pad.LeftStick', { repeat: true, deadZone: 0 }) });
    const pad = rig.connectGamepad();
    for (const [x, y] of [
      [0.1, 0.9],
      [-0.1, 0.9],
      [0.1, 0.9],
      [0, -1],
    ])
      pad.move('Pad.LeftStick', x, y);
    expect(steps).toEqual([
      [0, 0.1, 0.9],
      [0, 0, -1],
    ]);
  });
});

describe('directions', () => {
  it('gives the newest key of four, across composites, and goes back to the one still held', () => {
    const { rig, steps, log } = stepsOf({ go: vector([WASD, ARROWS], { directions: 4 }) });
    for (const key of ['KeyW', 'ArrowRight', 'KeyA']) rig.press(key);
    for (const key of ['KeyA', 'KeyW', 'ArrowRight']) rig.release(key);
    expect(steps.map((step) => step.slice(1))).toEqual([
      [0, -1],
      [1, 0],
      [-1, 0],
      [1, 0],
    ]);
    expect(log).toEqual(Array(4).fill('release go'));
  });

  it('gives diagonals of length 1 with eight, and restarts the repeat for each', () => {
    const { rig, steps } = stepsOf({ go: vector(WASD, { directions: 8, repeat: true }) });
    rig.press('KeyW');
    rig.advance(250);
    rig.press('KeyD');
    rig.advance(300);
    expect(steps).toEqual([
      [35, 0, -1],
      [250, 0.71, -0.71],
      [550, 0.71, -0.71, 'repeat'],
    ]);
  });

  it.each([
    [
      4,
      [
        [0.9, 0],
        [0.7, 0.68],
        [0.68, 0.7],
        [0.7, 0.68],
        [0.66, 0.72],
      ],
    ],
    [
      8,
      [
        [0.9, 0],
        [0.9, 0.36],
        [0.9, 0.39],
        [0.9, 0.36],
      ],
    ],
    [
      4,
      [
        [0.36, 0],
        [0.33, 0],
        [0.36, 0],
        [0.3, 0],
      ],
    ],
  ])('does not flicker on a border (%i, %#)', (directions, path) => {
    const { rig, steps } = stepsOf({ go: vector('Pad.LeftStick', { directions }) });
    const pad = rig.connectGamepad();
    for (const [x, y] of path) pad.move('Pad.LeftStick', x, y);
    expect(steps).toEqual([[0, 1, 0]]);
  });

  it("shows a read the latest press's direction, and a visit each step", () => {
    const { rig, input } = play({ go: vector([WASD, 'Pad.LeftStick'], { directions: 4 }) });
    const pad = rig.connectGamepad();
    rig.tap('KeyD');
    pad.move('Pad.LeftStick', 0.2, 0.8);
    pad.move('Pad.LeftStick', 0, 0);
    const steps = [];
    const { go } = input.read((change) => change.type === 'press' && steps.push(xy(change)));
    expect([xy(go), go.presses, go.held, steps]).toEqual([
      [0, 1],
      2,
      false,
      [
        [1, 0],
        [0, 1],
      ],
    ]);
    expect(xy(input.read().go)).toEqual([0, 0]);
  });
});

describe('eight directions on keys', () => {
  const [UP, RIGHT, LEFT, DIAGONAL] = [
    [0, -1],
    [1, 0],
    [-1, 0],
    [0.71, -0.71],
  ];

  /** Plays a script such as "+W 15 -W", and returns the direction of each step. */
  function walk(script, options = {}) {
    const { rig, steps, log } = stepsOf({ go: vector(WASD, { directions: 8, ...options }) });
    for (const [, sign, key, ms] of script.matchAll(/([+-])(\w)|(\d+)/g)) {
      if (ms) rig.advance(+ms);
      else rig[sign === '+' ? 'press' : 'release'](`Key${key}`);
    }
    rig.advance(500);
    expect(log).toHaveLength(steps.length);
    return steps.map((step) => step.slice(1));
  }

  describe.each([{}, { repeat: true }, { keepDirection: true }, { opposite: 'last' }])(
    'with %j',
    (options) => {
      it.each([
        ['+W 15 +D 60 -W 15 -D', [DIAGONAL]],
        ['+D 30 +W 60 -W 30 -D', [DIAGONAL]],
        ['+W 5 +D 5 -D 5 -W', [DIAGONAL]],
        ['+W 15 +D 290 -W 20 -D', [DIAGONAL]],
        ['+W -W', [UP]],
        ['+W 10 -W 10 +W 10 -W 5 +D 10 -D', [UP, UP, RIGHT]],
        ['+W 100 +D 100 -W 10 -D', [UP, DIAGONAL]],
        ['+W +D 100 -W 100 -D', [DIAGONAL, RIGHT]],
        ['+D 10 +A 10 -D 10 -A', [RIGHT, LEFT]],
      ])('%s steps %j', (script, steps) => {
        expect(walk(script, options)).toEqual(steps);
      });
    },
  );

  it('makes only the press wait, and stays held from a diagonal to its side', () => {
    const { rig, read } = play({ go: vector(WASD, { directions: 8 }) });
    const seen = [
      () => rig.press('KeyW'),
      () => rig.advance(40),
      () => rig.press('KeyD'),
      () => rig.release('KeyW'),
    ].map((act) => {
      act();
      const { go } = read();
      return [xy(go), go.presses, go.held];
    });
    expect(seen).toEqual([
      [UP, 0, false],
      [UP, 1, true],
      [DIAGONAL, 1, true],
      [RIGHT, 0, true],
    ]);
  });

  it('takes a d-pad for keys, and makes no step of a press that is canceled', () => {
    const { rig, steps } = stepsOf({ go: vector('Pad.DPad', { directions: 8 }) });
    const pad = rig.connectGamepad();
    for (const how of ['press', 'release'])
      for (const side of ['Up', 'Right']) {
        pad[how](`Pad.DPad${side}`);
        rig.advance(17);
      }
    pad.press('Pad.DPadLeft');
    rig.blur();
    rig.advance(100);
    expect(steps).toEqual([[17, ...DIAGONAL]]);
  });

  it('makes no step of a stick on its way back', () => {
    const { rig, steps } = stepsOf({ go: vector('Pad.LeftStick', { directions: 8 }) });
    const pad = rig.connectGamepad();
    for (const [x, y] of [
      [0.7, -0.7],
      [0.3, 0],
      [-0.3, 0.1],
      [0, 0],
    ])
      pad.move('Pad.LeftStick', x, y);
    expect(steps).toEqual([[0, ...DIAGONAL]]);
  });
});

describe.each([
  ['an axis', axis('Pad.LeftStickX', { repeat: { delay: 167, interval: 33 } })],
  ['a vector', vector('Pad.LeftStick', { repeat: { delay: 167, interval: 33 } })],
])('%s that repeats', (_, go) => {
  it.each([
    ['that leans', Array(30).fill(-0.22), 0],
    ['that trembles on the dead zone', Array(15).fill([0.14, 0.16]).flat(), 0],
    ['that trembles on the threshold', Array(4).fill([0.36, 0.33]).flat(), 1],
    ['that springs back', [1, -0.3, 0], 1],
    ['that is flicked across', [1, -1, 0], 2],
  ])('counts the presses of a stick %s', (__, path, presses) => {
    const { rig, steps } = stepsOf({ go });
    const pad = rig.connectGamepad();
    for (const x of path) {
      pad.move('Pad.LeftStick', x, go.kind === 'axis' ? 0.97 * Math.sqrt(1 - x * x) : 0);
      rig.advance(17);
    }
    expect(steps).toHaveLength(presses);
  });
});

it('takes no resting finger on a trigger for a step', () => {
  const triggers = { negative: 'Pad.LeftTrigger', positive: 'Pad.RightTrigger' };
  const { rig, steps } = stepsOf({ go: axis(triggers, { repeat: true }) });
  const pad = rig.connectGamepad();
  for (const value of [0.05, 0, 0.05, 0, 1]) pad.move('Pad.RightTrigger', value);
  expect(steps).toEqual([[0, 1, 0]]);
});

describe('a setting that is saved while an action is held', () => {
  const repeat = { delay: 100, interval: 100, adjustable: true };
  const map = mapOf({
    shift: axis(['KeyD', 'Pad.LeftStickX'], { repeat }),
    lower: button('KeyS', { repeat }),
    sneak: button('KeyC', { hold: 50, toggle: true }),
    jump: button('Space'),
  });
  const of = (action, device = 'keyboard') => ({ map: map.id, action, device, slot: 0 });

  it.each([
    ['rumble', (remapper) => remapper.setSettings({ rumble: 0.5 })],
    ['timeScale', (remapper) => remapper.setSettings({ timeScale: 2 })],
    ['another binding', (remapper) => remapper.bind(of('jump'), 'KeyJ')],
    ['its dead zone', (remapper) => remapper.setActionSettings(of('shift'), { deadZone: 0.3 })],
    [
      'its stick',
      (remapper) => remapper.setActionSettings(of('shift', 'gamepad'), { sensitivity: 2 }),
    ],
  ])('leaves it held and on its beat: %s', (_, save) => {
    const { rig, log, read } = play(map);
    rig.press('KeyD+KeyS+KeyC');
    rig.advance(60);
    log.length = 0;
    save(createRemapper(rig.manager, { maps: [map] }));
    expect(log).toEqual([]);
    rig.advance(50);
    expect([log, read().sneak.held]).toEqual([['press shift', 'press lower'], true]);
  });
});

describe.each([0.5, 1, 1.25, 4])(
  'exactly one of two rivals fires, at a timeScale of %d',
  (timeScale) => {
    function rivals(actions) {
      const map = mapOf(actions);
      const { rig, log } = play(map);
      createRemapper(rig.manager, { maps: [map] }).setSettings({ timeScale });
      return {
        rig,
        fired: () => (rig.advance(3000), log.filter((line) => line.startsWith('press'))),
      };
    }

    describe.each([{}, { grab: button('KeyR+KeyT', { within: 80 }) }])(
      'beside a chord or not (%#)',
      (more) => {
        it.each([
          [280, ['press twice']],
          [320, ['press once', 'press once']],
        ])('for two taps %i ms apart', (gap, expected) => {
          const { rig, fired } = rivals({
            once: button('KeyR', { unless: 'twice' }),
            twice: button('KeyR', { tapCount: 2 }),
            ...more,
          });
          rig.tap('KeyR');
          rig.advance(gap * timeScale);
          rig.press('KeyR');
          rig.advance(100 * timeScale);
          rig.release('KeyR');
          expect(fired()).toEqual(expected);
        });
      },
    );

    it.each([
      [true, 300, 'press quick'],
      [true, 400, 'press slow'],
      [150, 180, 'press slow'],
    ])('for a default tap beside a hold of %s, after %i ms', (hold, ms, expected) => {
      const { rig, fired } = rivals({
        quick: button('KeyR', { tap: true }),
        slow: button('KeyR', { hold }),
      });
      rig.press('KeyR');
      rig.stall(ms * timeScale);
      rig.release('KeyR');
      expect(fired()).toEqual([expected]);
    });
  },
);

describe('a point in a vector', () => {
  const aiming = { aim: vector(['Mouse.Position', 'Pad.RightStick']) };

  it("is the direction from the target's centre, and never held", () => {
    const { rig, read, log } = play(aiming);
    rig.move('Mouse.Position', innerWidth / 2 - 30, innerHeight / 2 + 40);
    expect([xy(read().aim), read().aim.held, log]).toEqual([[-0.6, 0.8], false, []]);
  });

  it('follows an origin that moves under a still pointer', () => {
    const ship = { x: 0, y: 100 };
    const { rig, read } = play(aiming, { origin: () => ship });
    rig.move('Mouse.Position', 100, 100);
    const seen = [xy(read().aim)];
    Object.assign(ship, { x: 100, y: 300 });
    seen.push(xy(read().aim));
    ship.y = 100;
    expect([...seen, xy(read().aim)]).toEqual([
      [1, 0],
      [0, -1],
      [0, 0],
    ]);
  });

  it('takes turns with a stick, whose drift is no turn', () => {
    const { rig, read } = play(aiming, { origin: () => ({ x: 0, y: 0 }) });
    const pad = rig.connectGamepad();
    const seen = [
      () => rig.move('Mouse.Position', 50, 0),
      () => pad.move('Pad.RightStick', 0.05, 0.05),
      () => pad.move('Pad.RightStick', 0, -1),
      () => rig.manager.mask()(),
      () => rig.move('Mouse.Position', 0, 50),
      () => pad.move('Pad.RightStick', 0, 0),
    ].map((step) => (step(), xy(read().aim)));
    expect(seen).toEqual([
      [1, 0],
      [1, 0],
      [0, -1],
      [0, -1],
      [0, 1],
      [0, 1],
    ]);
  });

  it('is hidden by a mask, and back after it', () => {
    const { rig, read } = play(aiming, { origin: () => ({ x: 0, y: 0 }) });
    rig.move('Mouse.Position', 50, 0);
    const unmask = rig.manager.mask();
    expect(xy(read().aim)).toEqual([0, 0]);
    unmask();
    expect(xy(read().aim)).toEqual([1, 0]);
  });
});

describe('a delta in a vector', () => {
  const wheel = { choose: vector(['Mouse.Move', 'Pad.RightStick'], { radius: 80 }) };

  it('adds up inside its circle, like a stick', () => {
    const { rig, read } = play(wheel);
    const seen = [
      [40, 0],
      [400, 0],
      [-80, 0],
      [0, -20],
    ].map(([x, y]) => (rig.move('Mouse.Move', x, y), xy(read().choose)));
    expect(seen).toEqual([
      [0.5, 0],
      [1, 0],
      [0, 0],
      [0, -0.25],
    ]);
    expect(read().choose.held).toBe(true);
  });

  it.each([
    ['a blur', (rig) => (rig.blur(), rig.focus())],
    ['a mask', (rig) => rig.manager.mask({ devices: ['mouse'] })()],
  ])('is canceled and centred by %s', (_, takeAway) => {
    const { rig, read, log } = play(wheel);
    rig.move('Mouse.Move', 80, 0);
    takeAway(rig);
    rig.move('Mouse.Move', 0, 40);
    expect([xy(read().choose), log]).toEqual([
      [0, 0.5],
      ['press choose', 'cancel choose', 'press choose'],
    ]);
  });

  it('gives way to a stick that moves', () => {
    const { rig, read } = play(wheel);
    const pad = rig.connectGamepad();
    rig.move('Mouse.Move', 80, 0);
    pad.move('Pad.RightStick', 0.05, 0);
    expect(xy(read().choose)).toEqual([1, 0]);
    pad.move('Pad.RightStick', 0, 0.55);
    expect(xy(read().choose)).toEqual([0, 0.5]);
  });
});

describe('keepDirection', () => {
  function aimer() {
    const game = play({ aim: vector(['Pad.RightStick', WASD], { keepDirection: true }) });
    const pad = game.rig.connectGamepad();
    const sweep = (...path) =>
      path.map(
        ([x, y, ms = 16]) => (
          pad.move('Pad.RightStick', x, y),
          game.rig.advance(ms),
          xy(game.read().aim)
        ),
      );
    return { ...game, sweep };
  }

  it('keeps the last direction at length 1 while it is not held, also through a blur', () => {
    const { rig, read, sweep } = aimer();
    expect(xy(read().aim)).toEqual([0, 0]);
    sweep([0.3, 0.4], [0, 0]);
    expect([xy(read().aim), read().aim.held]).toEqual([[0.6, 0.8], false]);
    sweep([-1, 0]);
    rig.blur();
    expect(xy(read().aim)).toEqual([-1, 0]);
  });

  it('is neither flipped nor bent by a stick that springs back', () => {
    const { sweep, log } = aimer();
    const seen = sweep([1, 0], [0.4, 0.15], [-0.45, -0.1], [-0.2, 0], [0, 0]);
    expect([seen.slice(2), log]).toEqual([
      [
        [1, 0],
        [1, 0],
        [1, 0],
      ],
      ['press aim', 'release aim'],
    ]);
  });

  it.each([
    ['a flick', [-1, 0]],
    ['a gentle push that lasts', [-0.4, 0, 300]],
  ])('turns round for %s', (_, push) => {
    expect(aimer().sweep([1, 0], push, [0, 0]).at(-1)).toEqual([-1, 0]);
  });

  it.each([
    [30, [0.71, -0.71]],
    [300, [0, -1]],
  ])('of two keys that come up %i ms apart, keeps %j', (gap, kept) => {
    const { rig, read } = aimer();
    rig.press('KeyW+KeyD');
    rig.advance(200);
    rig.release('KeyD');
    rig.advance(gap);
    rig.release('KeyW');
    read();
    expect(xy(read().aim)).toEqual(kept);
  });
});

describe('unless', () => {
  const [RELOAD, SWAP] = ['reload', 'swap'].map((name) => [`press ${name}`, `release ${name}`]);
  const pair = (other, isFirst) => {
    const entries = [
      ['reload', button(['KeyR', 'KeyT'], { unless: 'swap' })],
      ['swap', button('KeyR', other)],
    ];
    return play(Object.fromEntries(isFirst ? entries : entries.reverse()));
  };

  describe.each([true, false])('whichever is defined first (%s)', (isFirst) => {
    it.each([
      [0, RELOAD],
      [300, RELOAD],
      [399, RELOAD],
      [400, SWAP],
      [900, SWAP],
    ])('fires one of the two for a press of %i ms', (ms, fired) => {
      const { rig, log } = pair({ hold: true }, isFirst);
      rig.press('KeyR');
      rig.stall(ms);
      rig.release('KeyR');
      expect(log).toEqual(fired);
    });

    it.each([[{ tapCount: 2 }], [{ tapCount: 2, tap: true }]])(
      'waits out the gap of %j',
      (other) => {
        const { rig, log } = pair(other, isFirst);
        rig.tap('KeyR');
        rig.advance(300);
        expect(log).toEqual([]);
        rig.tap('KeyR');
        rig.advance(400);
        rig.tap('KeyR');
        rig.advance(310);
        expect(log).toEqual([...SWAP, ...RELOAD]);
      },
    );
  });

  it('fires nothing when the other, a toggle, switches off', () => {
    const { rig, log } = pair({ hold: 100, toggle: true }, true);
    for (let i = 0; i < 2; i++) {
      rig.press('KeyR');
      rig.advance(100);
      rig.release('KeyR');
    }
    expect(log).toEqual(SWAP);
  });

  it.each([
    [{ hold: true }, 'press'],
    [{ tapCount: 2 }, 'tap'],
  ])('fires neither after a cancel (%j)', (other, how) => {
    const { rig, log } = pair(other, true);
    rig[how]('KeyR');
    rig.manager.mask()();
    rig.release('KeyR');
    rig.advance(500);
    expect(log).toEqual([]);
  });

  it('is a plain button on a control of its own, and while the other is masked', () => {
    const { rig, log } = pair({ hold: true }, true);
    rig.press('KeyT');
    rig.release('KeyT');
    rig.manager.mask({ actions: ['swap'] });
    rig.press('KeyR');
    expect(log).toEqual([...RELOAD, 'press reload']);
  });

  it.each([
    [{ tap: 200 }, 1],
    [{ tap: true }, 0],
    [{ tap: 400 }, 0],
    [{ unless: 'swap' }, 0],
  ])('is pointed to where a tap and a hold leave a gap (%j)', (options, warnings) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    play({ reload: button('KeyR', options), swap: button('KeyR', { hold: true }) });
    expect(
      warn.mock.calls.filter(([text]) => /200 to 400 ms.*unless: 'swap'/.test(text)),
    ).toHaveLength(warnings);
  });
});

describe('a modal layer with `except`', () => {
  const map = mapOf({
    wheel: button('KeyQ'),
    fire: button('Space'),
    pause: button(['Escape', 'Pad.Start']),
  });

  it('lets what matches through, and cancels none of it', () => {
    const { rig, log } = play(map);
    rig.press('KeyQ+Space');
    rig.manager.addLayer({ modal: true, except: { maps: [map], actions: ['wheel'] } });
    rig.release('KeyQ+Space');
    rig.tap('KeyQ');
    expect(log).toEqual([
      'press wheel',
      'press fire',
      'cancel fire',
      'release wheel',
      'press wheel',
      'release wheel',
    ]);
  });

  it('still hides the controls that it binds, and is no way past another modal', () => {
    const { rig, log } = play(map);
    const pad = rig.connectGamepad();
    activate(
      rig,
      { back: button('Escape') },
      { layer: rig.manager.addLayer({ modal: true, except: { actions: ['pause'] } }) },
    );
    rig.tap('Escape');
    pad.tap('Pad.Start');
    rig.manager.addLayer({ modal: true });
    pad.tap('Pad.Start');
    expect(log).toEqual(['press pause', 'release pause']);
  });
});

it.each([
  [
    { a: button('KeyR', { unless: 'swpa' }), swap: button('KeyR', { hold: true }) },
    'Did you mean "swap"',
  ],
  [{ a: button('KeyR', { unless: 'b' }), b: button('KeyR') }, 'Name a button with "hold"'],
  [{ a: button('KeyR', { unless: 'a', hold: true }) }, 'do not go together'],
  [{ a: button('KeyR', { directions: 4 }) }, 'use vector()'],
  [{ a: axis('KeyR', { keepDirection: true }) }, 'use vector()'],
  [{ a: vector(WASD, { unless: 'b' }) }, 'use button()'],
  [{ a: vector(WASD, { directions: 6 }) }, '4 or 8'],
  [{ a: vector('Mouse.Move', { radius: 0 }) }, 'above 0'],
  [{ a: vector(WASD, { repeat: { adjustable: 1 } }) }, 'adjustable'],
])('refuses a mistaken option with the remedy (%#)', (actions, remedy) => {
  expect(() => mapOf(actions)).toThrow(
    expect.objectContaining({ name: 'BindingError', message: expect.stringContaining(remedy) }),
  );
});

it('refuses a misspelt `except`', () => {
  expect(() => createRig().manager.addLayer({ modal: true, except: { action: [] } })).toThrow(
    'Did you mean "actions"',
  );
});
