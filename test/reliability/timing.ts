/** Every time in the model is a multiple of this, in ms. */
export const TICK = 50;

/** When one action presses, given when its controls go down and up. It counts its edges. */
export class Timing {
  press = 0;
  release = 0;
  cancel = 0;
  held = false;
  isDown = false;
  taps = 0;
  downAt = 0;
  upAt = -Infinity;
  dueAt = Infinity;
  /** The hold that its `unless` names, and that one's presses when both went down. */
  rival;
  rivalPresses;

  constructor(options = {}, player = { debounce: 0 }) {
    this.player = player;
    this.options = options;
  }

  follow(isDown, end, now) {
    if (isDown === this.isDown) return;
    this.isDown = isDown;
    if (isDown) this.goDown(now);
    else if (end === 'release') this.goUp(now);
    else this.abort();
  }

  goDown(now) {
    const { hold, tap, tapCount, toggle } = this.options;
    this.downAt = now;
    this.taps = now - this.upAt <= 300 + this.player.debounce ? this.taps + 1 : 1;
    if (this.rival?.isDown) this.rivalPresses = this.rival.press;
    else if (hold) this.dueAt = now + hold;
    else if (toggle && this.held) this.end('release');
    else if (!tap && this.taps >= (tapCount ?? 1)) this.begin(now);
  }

  goUp(now) {
    const { tap, toggle } = this.options;
    this.upAt = now;
    if (tap && now - this.downAt <= tap) this.begin(now);
    if (this.rival && this.rivalPresses === this.rival.press) this.begin(now);
    this.rivalPresses = undefined;
    if (!toggle) this.end('release');
  }

  abort() {
    this.rivalPresses = undefined;
    this.taps = 0;
    this.isDown = false;
    this.end('cancel');
  }

  tick(now) {
    if (now < this.dueAt) return;
    if (!this.held) return this.begin(now);
    this.press++;
    this.dueAt = now + this.options.repeat.interval;
  }

  begin(now) {
    this.held = true;
    this.press++;
    this.taps = 0;
    this.dueAt = now + (this.options.repeat?.delay ?? Infinity);
  }

  end(how) {
    if (this.held) this[how]++;
    this.held = false;
    this.dueAt = Infinity;
  }
}
