import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

/** A device that has the player, such as a headset, and cannot show them the page. */
export interface Presence {
  /** Brings the player back to the page, where a screen that cannot wait has opened. */
  readonly showPage?: (() => void) | undefined;
}

/** The managers of one page share these, since a boundary may belong to another than the device. */
export const presencesOf = /* @__PURE__ */ onePer(
  (_peers: Needs<'peers'>['peers']) => new Set<Presence>(),
);
