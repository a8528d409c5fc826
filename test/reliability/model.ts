/**
 * The rules of routing, written for plainness and not for speed. Every map has `fire` (one key and
 * Pad.South), `combo` (Shift+KeyA) and `turn` (KeyC, KeyD and the left stick's x).
 */
export class Model {
  isAway = false;
  /** What is physically down, in the order of pressing. */
  down = [];
  sticks = [0, 0];
  layers = [];
  masks = [];
  activations = [];
  fireKeys = ['KeyA', 'KeyA', 'KeyB'];

  activate(options) {
    const counts = () => ({ press: 0, release: 0, cancel: 0, held: false });
    const activation = {
      ...options,
      isActive: true,
      fire: counts(),
      combo: counts(),
      turn: counts(),
    };
    this.activations.push(activation);
    this.update('cancel');
    return activation;
  }

  /** `owner` is the player whose device it is. */
  press(name, owner) {
    if (this.find(name, owner)) return;
    const control = { name, owner };
    this.down.push(control);
    control.recipients = this.winners(control);
    this.update('release');
  }

  release(name, owner) {
    this.down = this.down.filter((control) => control !== this.find(name, owner));
    this.update('release');
  }

  /** Brings each action up to date. One that is no longer held ends in the given way. */
  update(end) {
    for (const control of this.down) {
      const winners = this.winners(control);
      control.recipients = control.recipients.filter((kept) =>
        winners.some(({ counts }) => counts === kept.counts),
      );
    }
    for (const activation of this.activations) {
      activation.value = this.turnOf(activation);
      for (const name of ['fire', 'combo', 'turn']) {
        const counts = activation[name];
        const isHeld =
          name === 'turn'
            ? activation.value !== 0
            : this.down.some(({ recipients }) => recipients.some((one) => one.counts === counts));
        if (isHeld !== counts.held) counts[isHeld ? 'press' : end]++;
        counts.held = isHeld;
      }
    }
  }

  find(name, owner) {
    return this.down.find((control) => control.name === name && control.owner === owner);
  }

  /** Its length, or NaN where the two bindings are as long but point apart, and either may win. */
  turnOf(activation) {
    const hears = (control) =>
      control && this.winners(control).some((one) => one.activation === activation);
    const keys = Number(!!hears(this.find('KeyD', 0))) - Number(!!hears(this.find('KeyC', 0)));
    const sticks = this.sticks.map((x, owner) =>
      hears({ name: 'Pad.LeftStickX', owner }) ? x : 0,
    );
    const pushes = new Set([keys, ...sticks].filter(Boolean));
    return pushes.size > 1 ? NaN : ([...pushes][0] ?? 0);
  }

  /** The highest match wins, beside the global ones, and of those the longest. */
  winners(control) {
    const matches = this.activations.flatMap((activation) =>
      this.actionsOn(activation, control)
        .filter((action) => this.allows(activation, action, control))
        .map((action) => ({
          activation,
          action,
          counts: activation[action],
          height: this.rankOf(activation.layer) * 10 + activation.priority,
        })),
    );
    const top = Math.max(...matches.map(({ height }) => height));
    const contenders = matches.filter(
      ({ height, activation }) => height === top || activation.global,
    );
    const chords = contenders.filter(({ action }) => action === 'combo');
    return chords.length ? chords : contenders;
  }

  actionsOn(activation, control) {
    const shift = this.down.indexOf(this.find('ShiftLeft', 0));
    return [
      [this.fireKeys[activation.map], 'Pad.South'].includes(control.name) && 'fire',
      control.name === 'KeyA' && shift >= 0 && shift < this.down.indexOf(control) && 'combo',
      ['KeyC', 'KeyD', 'Pad.LeftStickX'].includes(control.name) && 'turn',
    ].filter(Boolean);
  }

  allows(activation, action, { name, owner }) {
    const { isActive, layer, player = owner, global } = activation;
    const device = name.startsWith('Pad.') ? 'gamepad' : 'keyboard';
    const isUnderModal = this.layers.some(
      (other) => other.modal && this.rankOf(other) > this.rankOf(layer),
    );
    const isMasked = this.masks.some(
      ({ actions, devices, player: masked = owner }) =>
        masked === owner &&
        (actions || devices
          ? (actions?.includes(action) ?? true) && (devices?.includes(device) ?? true)
          : !global),
    );
    const isInStack = isActive && (!layer || this.layers.includes(layer));
    return isInStack && !this.isAway && player === owner && !isMasked && (global || !isUnderModal);
  }

  /** Modal layers are above the others, and later ones above earlier ones. */
  rankOf(layer) {
    return layer ? (layer.modal ? 1000 : 1) + this.layers.indexOf(layer) : 0;
  }
}
