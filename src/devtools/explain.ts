import { GuessedSticks } from '../core/features/calibration/unknown-pads.js';
import { Layer } from '../core/features/layers/layers.js';
import type { Engine } from '../core/manager/engine.js';
import { DOWN, LEFT, RIGHT, UP } from '../core/model/controls/resolve.js';
import { Mask } from '../core/runtime/routing/mask.js';
import type { Recipient } from '../core/runtime/routing/recipient.js';
import type { Routed } from '../core/runtime/routing/route.js';
import { mayTake, outranks } from '../core/runtime/routing/routes.js';
import type { Link } from '../core/runtime/routing/source.js';
import {
  RESERVED_ENTIRELY,
  RESERVED_FOR_PAGE_CONTROL,
  RESERVED_FOR_TEXT_FIELD,
} from '../core/runtime/signals/report.js';
import { hasHandler, isUnread, isWatched, whyDropped } from './dropped.js';
import { actionName, layerName, maskName } from './names.js';
import { whyRebound } from './rebound.js';

/** What became of a press. */
export interface Verdict {
  readonly control: string;
  /** A dropped press reached an action, but no read or handler of the game's will see it. */
  readonly outcome: 'taken' | 'dropped' | 'ignored';
  /** A sentence for each action that is bound to the control, or was until it was rebound. */
  readonly reasons: readonly string[];
}

const KEEPERS: Readonly<Record<number, string>> = {
  [RESERVED_FOR_PAGE_CONTROL]: 'it operates the focused page control',
  [RESERVED_FOR_TEXT_FIELD]: 'it was typed in a text field',
  [RESERVED_ENTIRELY]: 'it was used to rebind, calibrate, take a seat or leave pointer lock',
};
const MOUSE_KEEPER = 'it was on a page control, or was used to rebind';
const SIDE_NAMES = [
  [RIGHT, 'Right'],
  [LEFT, 'Left'],
  [DOWN, 'Down'],
  [UP, 'Up'],
] as const;

function bindingName({ source }: Link): string {
  const { binding } = source.binding;
  if (typeof binding === 'string') return binding;
  const chords = Object.values(binding).filter((value) => String(value).includes('+'));
  return chords.join(', ');
}

function explainObstacle(engine: Engine, { source, signal }: Link): string | undefined {
  const { routes } = engine;
  const { unit } = signal;
  const obstacle = routes.obstacle(source, unit);
  if (obstacle instanceof Layer) return `it is hidden by ${layerName(engine, obstacle)}`;
  if (obstacle instanceof Mask) return `it is masked (${maskName(obstacle.filter)})`;
  switch (obstacle) {
    case 'away':
      return unit.isMuted ? 'its device is muted' : 'the game does not have the focus';
    case 'inactive':
      return 'its layer has been removed';
    case 'interrupted':
      return 'a recovery screen has paused it';
    case 'player':
      return unit.player < 0
        ? 'the device belongs to no player'
        : `the device belongs to player ${unit.player}`;
    default:
      return obstacle instanceof GuessedSticks
        ? 'a guessed stick works no menu until its pad is calibrated'
        : undefined;
  }
}

function explainLoss(engine: Engine, link: Link, rivals: readonly Link[]): string {
  const { source } = link;
  if (source.others.some((_, i) => !engine.routes.findChordPart(link, i)))
    return `it needs the whole chord ${bindingName(link)}`;
  const winners = rivals.filter(
    (other) => other !== link && other.wonSides && mayTake(other, link),
  );
  const chord = winners.find((other) => other.source.others.length > source.others.length);
  const above = winners.find((other) => outranks(other, link));
  if (!link.wonSides && chord) return `it was taken by the chord ${bindingName(chord)}`;
  if (!link.wonSides && above) {
    const { action } = above.source;
    return above.rank > link.rank
      ? `it is hidden by ${layerName(engine, action.activation.layer)}`
      : `it is hidden by ${actionName(action)}, which has priority ${above.priority}`;
  }
  if (link.delayedSides) return 'it waits to see whether a simultaneous chord comes';
  return 'it was already down when the action began to listen';
}

function explainInteraction(action: Recipient): string {
  const { hold, tap, tapCount, interaction, unless } = action.definition.options;
  const name = actionName(action);
  if (action.isHeld) return `${name} got it.`;
  if (hold) return `${name} got it, and presses once it is held long enough.`;
  if (tap) return `${name} got it, and presses on a quick release.`;
  if (unless) return `${name} got it, and presses unless ${unless} does.`;
  if (interaction) return `${name} got it, and presses when its interaction says.`;
  if (tapCount) return `${name} got it, and presses on tap ${tapCount}.`;
  return `${name} got it${action.isButton ? '' : ', but a dead zone or its opposite cancels it'}.`;
}

function explainGain(action: Recipient): string {
  const cause = whyDropped(action);
  if (!cause)
    return explainInteraction(action) + (isUnread(action) ? ' Nothing has read its map yet.' : '');
  const name = actionName(action);
  if (hasHandler(action)) return `${name} got it for its handler, but reads drop it: ${cause}.`;
  const watchers = isWatched(action) ? ' Selectors and combos still see it.' : '';
  return `${name} drops it: ${cause}.${watchers}`;
}

function outcomeOf(links: readonly Link[]): Verdict['outcome'] {
  const actions = links.filter((link) => link.isOn).map(({ source }) => source.action);
  if (!actions.length) return 'ignored';
  return actions.some((action) => hasHandler(action) || !whyDropped(action)) ? 'taken' : 'dropped';
}

/** Says what each bound action made of a press. Call it right after the press was routed. */
export function explainPress(engine: Engine, { signal, reservedFor, links: all }: Routed): Verdict {
  const links = all.filter(
    ({ source }) => source.sides & signal.pressed && !source.action.activation.isPassive,
  );
  const isKeptClick = signal.unit === engine.units.mouse && reservedFor > 0;
  const keeper = isKeptClick ? MOUSE_KEEPER : KEEPERS[reservedFor];
  const outcome = outcomeOf(links);
  // What is typed may be a password, and even the actions that it is bound to would spell it.
  if (reservedFor === RESERVED_FOR_TEXT_FIELD && outcome === 'ignored') {
    const reason = 'It was typed in a text field, where only whileTyping actions hear keys.';
    return { control: 'A key', outcome, reasons: [reason] };
  }
  const reasons = links.map((link) => {
    const { action } = link.source;
    if (link.isOn) return explainGain(action);
    const cause =
      (reservedFor > action.overriddenReservation ? keeper : undefined) ??
      explainObstacle(engine, link) ??
      explainLoss(engine, link, links);
    return `${actionName(action)} missed it: ${cause}.`;
  });
  for (const action of keeper ? [] : engine.activations.playing.flatMap(({ actions }) => actions)) {
    const cause = whyRebound(engine, action, signal);
    if (cause && !links.some(({ source }) => source.action === action))
      reasons.push(`${actionName(action)} missed it: ${cause}.`);
  }
  const side = signal.shape === 'vector' && SIDE_NAMES.find(([bit]) => signal.pressed & bit)![1];
  const unbound = keeper ? `No action got it: ${keeper}.` : 'No active map or chord binds it.';
  return {
    control: signal.control + (side || ''),
    outcome,
    reasons: reasons.length ? [...new Set(reasons)] : [unbound],
  };
}
