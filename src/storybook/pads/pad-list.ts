import { getNavigator } from '../../core/support/globals.js';

type Natives = readonly (Gamepad | null | undefined)[];

const NONE: Natives = [];

/** A pad under the index that it has in the story. */
class ListedPad {
  constructor(
    public native: Gamepad,
    readonly index: number,
    /** Its index in the browser's list. A drawn pad has none. */
    readonly realIndex: number | undefined,
  ) {}

  get id() {
    return this.native.id;
  }
  get mapping() {
    return this.native.mapping;
  }
  get connected() {
    return this.native.connected;
  }
  get timestamp() {
    return this.native.timestamp;
  }
  get axes() {
    return this.native.axes;
  }
  get buttons() {
    return this.native.buttons;
  }
  get vibrationActuator() {
    return this.native.vibrationActuator;
  }
  /** Firefox's motors. */
  get ['hapticActuators']() {
    return Reflect.get(this.native, 'hapticActuators') as readonly GamepadHapticActuator[];
  }
}

/** The real pads and the drawn ones. Each keeps its index until it is unplugged, whoever comes later. */
export class PadList {
  private readonly slots: (ListedPad | null)[] = [];
  private isForbidden = false;

  /** Stands for `navigator.getGamepads`. */
  readonly read = (): Natives => {
    const { slots } = this;
    const reals = this.readReal();
    for (let slot = 0; slot < slots.length; slot++) {
      const listed = slots[slot];
      if (listed?.realIndex === undefined) continue;
      const native = reals[listed.realIndex];
      if (native) listed.native = native;
      else slots[slot] = null;
    }
    for (let index = 0; index < reals.length; index++)
      if (reals[index] && !this.hasReal(index)) this.place(reals[index]!, index);
    return slots;
  };

  /** Returns what unplugs it. */
  plug(drawn: Gamepad): () => void {
    this.read();
    const slot = this.place(drawn, undefined);
    return () => void (this.slots[slot] = null);
  }

  private hasReal(index: number): boolean {
    for (let slot = 0; slot < this.slots.length; slot++)
      if (this.slots[slot]?.realIndex === index) return true;
    return false;
  }

  private place(native: Gamepad, realIndex: number | undefined): number {
    const { slots } = this;
    let slot = realIndex ?? 0;
    while (slots[slot]) slot++;
    while (slots.length < slot) slots.push(null);
    slots[slot] = new ListedPad(native, slot, realIndex);
    return slot;
  }

  private readReal(): Natives {
    try {
      return (!this.isForbidden && getNavigator()?.getGamepads?.()) || NONE;
    } catch {
      // A frame that may not read real pads still has the drawn ones.
      this.isForbidden = true;
      return NONE;
    }
  }
}
