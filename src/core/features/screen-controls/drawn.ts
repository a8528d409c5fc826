import type { ScreenVariant, Side } from '../../model/controls/feel.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

/** An on-screen control, as a prompt needs to know it. */
export interface DrawnControl {
  readonly map: string;
  readonly action: string;
  readonly player: number;
  readonly variant: ScreenVariant;
  /** The arm of a d-pad that presses it, if it is a button. */
  readonly arm: Side | undefined;
  /** What a button shows: a text, or what holds a picture. */
  readonly face: string | Element | undefined;
}

/** The on-screen controls that are mounted. It is apart from their device, which prompts never need. */
export const drawnControlsOf = /* @__PURE__ */ onePer(({ errors }: Needs<'errors'>) => {
  const all = new Set<DrawnControl>();
  const changes = errors.createObservers();
  return {
    changes,
    find: (map: string, action: string, player: number | undefined) =>
      [...all].find(
        (one) => one.map === map && one.action === action && one.player === (player ?? one.player),
      ),
    add(control: DrawnControl) {
      all.add(control);
      changes.notify();
      return () => {
        all.delete(control);
        changes.notify();
      };
    },
  };
});
