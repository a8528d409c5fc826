import {
  axis,
  button,
  defineActionMap,
  defineInteraction,
  point,
  subscribeToActions,
  vector,
} from 'react-game-input/core';

const boom = () => {
  throw new Error('Boom');
};

/** What a callback does in place of its work. None may change what the other maps hear. */
export const FAULTS = {
  none: undefined,
  throws: boom,
  null: () => null,
  nan: (value) =>
    Object.assign(value?.x === undefined || Object.isFrozen(value) ? {} : value, {
      x: NaN,
      y: NaN,
    }),
  reads: (_, { input, rig }) => (input.read(), rig.manager.gamepads),
  restarts: (_, faulty) => faulty.restart(),
  masks: (_, { rig }) => rig.manager.mask({ maps: ['faulty'] })(),
  // A key would also bring a blurred window back, which the model does not know.
  emits: (_, { rig }) => rig.tap('Mouse.Middle'),
};

export const CALLBACKS = [
  'origin',
  'toWorld',
  'processor',
  'curve',
  'onDown',
  'onUp',
  'onChange',
  'onTimeout',
  'value',
  'handler',
  'listener',
];

/** A map with every kind of callback, on the model's own controls, and below all of its maps. */
export class Faulty {
  faults = new Map();
  /** For each use of the map, the actions that its handlers have seen pressed and not ended. */
  uses = [];

  constructor(rig) {
    this.rig = rig;
    const interaction = defineInteraction({
      onDown: this.wrap('onDown', (action) => (action.press(), action.wait(100))),
      // A step that only returns has chosen not to release, which is no fault.
      onUp: (action) => (this.wrap('onUp')(), action.release()),
      onChange: this.wrap('onChange'),
      onTimeout: this.wrap('onTimeout', (action) => action.repeat()),
      value: this.wrap('value', (controls) => controls),
    });
    const shaping = {
      processors: [this.wrap('processor')],
      curve: this.wrap('curve', (length) => length),
    };
    this.map = defineActionMap('faulty', {
      own: button(['KeyE', 'KeyT', 'Pad.South'], { interaction }),
      lean: axis(['KeyD', 'Pad.LeftStickX'], shaping),
      aim: vector(['Mouse.Position', 'Pad.RightStick'], shaping),
      at: point('Mouse.Position'),
    });
    this.viewpoint = {
      origin: this.wrap('origin', () => ({ x: 1, y: 1 })),
      toWorld: this.wrap('toWorld', (position) => position),
    };
    this.restart();
    subscribeToActions(rig.manager, this.map, this.wrap('listener'), this.viewpoint);
    rig.manager.on('control', this.wrap('listener'));
  }

  /** A fault lasts for a few calls. */
  arm(callback, fault, calls) {
    this.faults.set(callback, { fault: FAULTS[fault], calls });
  }

  wrap(name, work = () => {}) {
    return (given) => {
      const armed = this.faults.get(name);
      return armed?.fault && armed.calls-- > 0 ? armed.fault(given, this) : work(given);
    };
  }

  restart() {
    const held = new Set();
    const each = (note) => {
      const handler = ({ action }) => (note(action), this.wrap('handler')());
      return { own: handler, lean: handler, aim: handler };
    };
    const end = each((action) => held.delete(action));
    const old = this.input;
    this.uses.push(held);
    this.input = this.rig.manager.activate(this.map, {
      ...this.viewpoint,
      priority: -1,
      onPress: each((action) => held.add(action)),
      onRelease: end,
      onCancel: end,
    });
    old?.dispose();
  }

  /** What is still held, or no number. With every control at rest, there should be none. */
  get leftovers() {
    const states = Object.entries(this.input.read());
    const isOdd = ([, state]) => state.held || Object.values(state).some(Number.isNaN);
    return [...states.filter(isOdd), ...this.uses.flatMap((held) => [...held])];
  }
}
