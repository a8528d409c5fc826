import { heldSince } from '../core/features/replay/recorder.js';
import type { Activation } from '../core/runtime/actions/activation.js';
import type { Recipient } from '../core/runtime/routing/recipient.js';
import { GameLoop } from '../core/runtime/time/game-loop.js';

/** Routing knows only a part of each activation. */
const activationOf = (action: Recipient) => action.activation as Activation;

/** A recorder shows a replay in place of this action's map, and nothing else has read it since. */
export function isHeldForReplay(action: Recipient): boolean {
  const activation = activationOf(action);
  return !!activation.rawReader && heldSince.get(activation.reader) === activation.rawReader.time;
}

/** Why the game's reads will never see a press that this action got, if they will not. */
export function whyDropped(action: Recipient): string | undefined {
  // A toggle stays switched for whoever reads next.
  if (action.definition.options.toggle) return undefined;
  if (isHeldForReplay(action)) return 'a replay is showing';
  const loop = activationOf(action).rawReader?.lastLoop;
  if (!(loop instanceof GameLoop && loop.isHalted)) return undefined;
  return `the loop that reads it ${loop.failed ? 'has thrown' : 'is paused'}`;
}

/** Handlers need no read, so they run through a pause or a replay. */
export function hasHandler(action: Recipient): boolean {
  const { onPress, onRelease, onChange } = activationOf(action).options;
  return [onPress, onRelease, onChange].some((handlers) => handlers?.[action.name]);
}

/** Selectors and combos need no read either. */
export function isWatched(action: Recipient): boolean {
  return activationOf(action).watchers > 0;
}

/** As behind a start screen, whose loop has been paused from the first. */
export function isUnread(action: Recipient): boolean {
  const { rawReader } = activationOf(action);
  return rawReader?.time === 0 && !hasHandler(action) && !isWatched(action);
}
