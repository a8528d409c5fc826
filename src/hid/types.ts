/**
 * `'prompt'` waits for `request()`, and `'waiting'` for the player's choice or the pad's first
 * report. A `'limited'` pad is on Bluetooth and sends only its buttons and sticks, or damaged reports.
 */
export type HidStatus = 'prompt' | 'waiting' | 'active' | 'limited' | 'denied' | 'unsupported';

/** A pad's battery. */
export interface HidBattery {
  /** From 0 to 1. The pad tells it in tenths, and this is the middle of the tenth. */
  readonly level: number;
  readonly charging: boolean;
  /** It is under a fifth, and not charging. */
  readonly low: boolean;
}
