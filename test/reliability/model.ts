import { TICK, Timing } from './timing.js';

export const WITHIN = 50;
export const TURBO = { delay: 100, interval: 100 };

/** The buttons that every map has, beside `fire`, whose key differs and can be rebound. */
export const BUTTONS = {
  combo: [['Shift+KeyA']],
  charge: [['KeyE', 'Pad.RightTrigger'], { hold: 200 }],
  roll: [['KeyE'], { tap: 100 }],
  dash: [['KeyE'], { tapCount: 2 }],
  next: [['KeyE'], { repeat: { delay: 150, interval: 50 } }],
  swap: [['KeyU'], { hold: 200 }],
  reload: [['KeyU'], { unless: 'swap' }],
  crouch: [['KeyT', 'Pad.North'], { toggle: true }],
  punch: [['KeyJ']],
  kick: [['KeyK']],
  grab: [['KeyJ+KeyK'], { within: WITHIN }],
  duck: [['Pad.West']],
  slide: [['Pad.RightStickDown+Pad.West']],
};

/** Each side of a stick is a control of its own here, which pushes `turn` or `walk` one way. */
const PUSHES = {
  turn: { KeyC: [-1, 0], KeyD: [1, 0], 'Pad.LeftStickLeft': [-1, 0], 'Pad.LeftStickRight': [1, 0] },
  walk: { 'Pad.RightStickRight': [1, 0], 'Pad.RightStickDown': [0, 1] },
};

export const ACTIONS = ['fire', ...Object.keys(BUTTONS), ...Object.keys(PUSHES)];

/** Each way for a control to reach an action, with the control that must be down before it. */
const WAYS = [
  ...Object.entries(BUTTONS).flatMap(([action, [chords]]) =>
    chords.flatMap((chord) => {
      const [first, last] = chord.split('+');
      if (!last) return [{ action, name: first }];
      if (first === 'Shift') return [{ action, name: last, after: 'ShiftLeft' }];
      return [
        { action, name: last, after: first },
        { action, name: first, after: last },
      ];
    }),
  ),
  ...Object.entries(PUSHES).flatMap(([action, pushes]) =>
    Object.keys(pushes).map((name) => ({ action, name })),
  ),
];

const isSame = (a, b) => a.activation === b.activation && a.action === b.action;

/** The rules of routing, written for plainness and not for speed. */
export class Model {
  now = 0;
  isAway = false;
  /** What is physically down, in the order of pressing. */
  down = [];
  layers = [];
  masks = [];
  activations = [];
  fireKeys = ['KeyA', 'KeyA', 'KeyB'];
  /** For each map, the options that player 0's settings give its actions. */
  tuned = [{}, {}, {}];
  debounce = 0;
  /** Until when a press is a bounce, by its owner and control. */
  bouncesUntil = new Map();

  activate(options) {
    const timings = ACTIONS.map((name) => [name, new Timing(BUTTONS[name]?.[1], this)]);
    const activation = { ...options, ...Object.fromEntries(timings), isActive: true };
    activation.reload.rival = activation.swap;
    this.activations.push(activation);
    this.tune(activation);
    this.update('cancel');
    return activation;
  }

  /** Only player 0 has a profile here. */
  tune(activation) {
    const tuned = activation.player ? {} : this.tuned[activation.map];
    for (const name of ACTIONS) activation[name].options = tuned[name] ?? BUTTONS[name]?.[1] ?? {};
  }

  /** Other options make it another action, which needs a fresh press. */
  retune(map, action, options) {
    if (!this.tuned[map][action] === !options) return;
    this.tuned[map][action] = options;
    for (const activation of this.activations) {
      if (activation.map !== map || activation.player) continue;
      activation[action].abort();
      this.tune(activation);
      for (const control of this.down)
        control.recipients = control.recipients.filter(
          (one) => !isSame(one, { activation, action }),
        );
    }
    this.update('cancel');
  }

  /** One report of a device, in which some controls go down and others up. `owner` is its player. */
  change(owner, pressed, released, end) {
    for (const name of released) {
      const control = this.find(name, owner);
      if (control) this.deliver(control);
      if (control && !control.isBounce && this.debounce && !name.includes('Stick'))
        this.bouncesUntil.set(owner + name, this.now + this.debounce);
    }
    this.down = this.down.filter((one) => one.owner !== owner || !released.includes(one.name));
    for (const name of pressed) if (!this.find(name, owner)) this.goDown(name, owner);
    this.update(end);
  }

  goDown(name, owner) {
    const control = { name, owner, time: this.now, recipients: [], awaiting: [], yielded: [] };
    this.down.push(control);
    const until = this.bouncesUntil.get(owner + name);
    if (this.debounce && this.now < until)
      return void Object.assign(control, { isBounce: true, until });
    const winners = this.winners(control);
    const mayGrab = (activation) =>
      this.allows(activation, 'grab', control) && this.sees(activation, control);
    const grab = winners.find(({ action }) => action === 'grab');
    const waits = !grab && /^Key[JK]$/.test(name) && this.activations.some(mayGrab);
    control[waits ? 'awaiting' : 'recipients'] = winners;
    if (grab) this.find(grab.after, owner).awaiting = [];
    for (const { activation, action } of winners)
      if (action === 'crouch' && !activation.crouch.isDown && !activation.crouch.held)
        activation.latch = control;
  }

  /** Hands a press that waited for a simultaneous chord to some of those that it was meant for. */
  deliver(control, some = control.awaiting) {
    control.awaiting = control.awaiting.filter((one) => !some.includes(one));
    control.recipients.push(...some);
    for (const { activation, action } of some) activation[action].follow(true, '', this.now);
  }

  advance(ms) {
    for (const end = this.now + ms; this.now < end;) {
      this.now += TICK;
      for (const control of this.down) if (this.now - control.time > WITHIN) this.deliver(control);
      for (const activation of this.activations)
        for (const name of ACTIONS) activation[name].tick(this.now);
      // A key that is still down after its bounce moves axes again.
      if (this.down.some(({ until }) => until === this.now)) this.update('cancel');
    }
  }

  /** Brings each action up to date. One that is no longer held ends in the given way. */
  update(end) {
    const wereOn = this.activations.filter(({ crouch }) => crouch.held);
    for (const control of this.down) {
      const winners = this.winners(control);
      const wins = (kept) => winners.some((one) => isSame(one, kept));
      control.awaiting = control.awaiting.filter(({ activation }) => activation.isActive);
      this.deliver(
        control,
        control.awaiting.filter((one) => !wins(one)),
      );
      control.recipients = control.recipients.filter(wins);
    }
    for (const activation of this.activations) {
      activation.values = {};
      for (const action of ACTIONS) {
        const values =
          PUSHES[action] && (activation.values[action] = this.valuesOf(activation, action));
        const isDown = values
          ? values.length > 0
          : this.down.some(({ recipients }) =>
              recipients.some((one) => isSame(one, { activation, action })),
            );
        activation[action].follow(isDown, end, this.now);
      }
    }
    this.agreeOnToggles(wereOn);
  }

  agreeOnToggles(wereOn) {
    const twinsOf = ({ map, player }) =>
      this.activations.filter((other) => other.map === map && other.player === player);
    const areOn = () => this.activations.filter(({ crouch }) => crouch.held);
    const hears = (activation, latch) => !latch.isGone && this.allows(activation, 'crouch', latch);
    const cancel = (activation) => activation.crouch.held && activation.crouch.end('cancel');
    for (const activation of wereOn)
      if (!activation.crouch.held && activation.crouch.isDown)
        for (const twin of twinsOf(activation)) twin.crouch.end('release');
    for (const activation of areOn()) if (!hears(activation, activation.latch)) cancel(activation);
    for (const activation of areOn()) {
      const { latch, crouch } = activation;
      const twins = twinsOf(activation).filter((twin) => hears(twin, latch));
      if (!crouch.held) continue;
      if (!twins.some((twin) => this.sees(twin, latch))) twins.forEach(cancel);
      else
        for (const twin of twins.filter((other) => !other.crouch.held)) {
          twin.crouch.begin(this.now);
          twin.latch = latch;
        }
    }
  }

  find(name, owner) {
    return this.down.find((control) => control.name === name && control.owner === owner);
  }

  /** What each device says, where that is not 0. Any may win, since they are as long. */
  valuesOf(activation, action) {
    const sums = new Map();
    for (const control of this.down) {
      const self = { activation, action };
      const hears = this.winners(control).some((one) => isSame(one, self));
      if (!hears || control.yielded.some((one) => isSame(one, self))) continue;
      const device = control.name.startsWith('Pad.') ? control.owner : 'keys';
      const [x, y] = sums.get(device) ?? [0, 0];
      const [pushX, pushY] = PUSHES[action][control.name];
      sums.set(device, [x + pushX, y + pushY]);
    }
    return [...sums.values()].filter(([x, y]) => x || y);
  }

  /** The highest match wins, beside the global ones, and of those the longest. */
  winners(control) {
    if (this.now < control.until) return [];
    const matches = this.activations.flatMap((activation) =>
      this.waysOf(activation, control)
        .filter((way) => !way.after || this.completes(activation, way, control))
        .map((way) => ({ ...way, activation, height: this.heightOf(activation) })),
    );
    const top = Math.max(...matches.map(({ height }) => height));
    const contenders = matches.filter(
      ({ height, activation }) => height === top || activation.global,
    );
    const chords = contenders.filter(({ after }) => after);
    // A chord owns the control that completes it, until that control is released.
    for (const match of matches)
      if (chords.some(({ height }) => height > match.height || contenders.includes(match)))
        control.yielded.push(...(PUSHES[match.action] ? [match] : []));
    return chords.length ? chords : contenders;
  }

  waysOf(activation, control) {
    const fire = [this.fireKeys[activation.map], 'Pad.South'].map((name) => ({
      action: 'fire',
      name,
    }));
    return [...fire, ...WAYS].filter(
      ({ name, action }) => name === control.name && this.allows(activation, action, control),
    );
  }

  completes(activation, { action, after }, control) {
    const first = this.find(after, control.owner);
    return (
      first &&
      this.down.indexOf(first) < this.down.indexOf(control) &&
      (action !== 'grab' || control.time - first.time <= WITHIN) &&
      this.sees(activation, first)
    );
  }

  /** No plain binding above it hides the control. */
  sees(activation, control) {
    const hides = (other) =>
      this.heightOf(other) > this.heightOf(activation) &&
      this.waysOf(other, control).some(({ after }) => !after);
    return activation.global || !this.activations.some(hides);
  }

  allows(activation, action, { name, owner }) {
    const { isActive, layer, player = owner, global } = activation;
    const device = name.startsWith('Pad.') ? 'gamepad' : 'keyboard';
    const matches = ({ actions, devices }) =>
      actions || devices
        ? (actions?.includes(action) ?? true) && (devices?.includes(device) ?? true)
        : !global;
    const isUnderModal = this.layers.some(
      (other) =>
        other.modal &&
        this.rankOf(other) > this.rankOf(layer) &&
        !(other.except && matches(other.except)),
    );
    const isMasked = this.masks.some(
      ({ player: masked = owner, ...filter }) => masked === owner && matches(filter),
    );
    const isInStack = isActive && (!layer || this.layers.includes(layer));
    return isInStack && !this.isAway && player === owner && !isMasked && (global || !isUnderModal);
  }

  heightOf({ layer, priority }) {
    return this.rankOf(layer) * 10 + priority;
  }

  /** Modal layers are above the others, and later ones above earlier ones. */
  rankOf(layer) {
    return layer ? (layer.modal ? 1000 : 1) + this.layers.indexOf(layer) : 0;
  }
}
