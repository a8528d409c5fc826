import { DOWN, LEFT, RIGHT, UP } from '../core/model/controls/resolve.js';
import {
  KEPT_BY_CONTROL,
  KEPT_BY_TEXT_FIELD,
  KEPT_FROM_ALL,
  type Signal,
} from '../core/runtime/signals/signal.js';
import type { Engine } from '../core/manager/engine.js';
import { compete, outranks } from '../core/runtime/routing/routes.js';
import type { Link } from '../core/runtime/routing/source.js';
import { actionName, layerName, maskName } from './names.js';

/** What became of a press. */
export interface Verdict {
  readonly control: string;
  /** At least one action got it. */
  readonly isTaken: boolean;
  /** A sentence for each action that is bound to the control. */
  readonly reasons: readonly string[];
}

const KEEPERS: Readonly<Record<number, string>> = {
  [KEPT_BY_CONTROL]: 'it operates the focused page control',
  [KEPT_BY_TEXT_FIELD]: 'it was typed in a text field',
  [KEPT_FROM_ALL]: 'it was used to rebind, calibrate, take a seat or leave pointer lock',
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
  const { layer, player } = source.action.activation;
  const owner = player ?? Math.max(0, unit.player);
  switch (routes.obstacle(source, unit)) {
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
    case 'modal':
      return `it is hidden by ${layerName(engine, routes.layers?.modalAbove(layer?.rank ?? 0, owner))}`;
    case 'mask': {
      const mask = [...routes.masks].find((each) => each.covers(source, unit.kind, owner))!;
      return `it is masked (${maskName(mask.filter)})`;
    }
    default:
      return undefined;
  }
}

function explainLoss(engine: Engine, link: Link, rivals: readonly Link[]): string {
  const { source } = link;
  if (source.others.some((_, i) => !engine.routes.findChordPart(link, i)))
    return `it needs the whole chord ${bindingName(link)}`;
  const winners = rivals.filter((other) => other !== link && other.won && compete(other, link));
  const chord = winners.find((other) => other.source.others.length > source.others.length);
  const above = winners.find((other) => outranks(other, link));
  if (!link.won && chord) return `it was taken by the chord ${bindingName(chord)}`;
  if (!link.won && above) {
    const { action } = above.source;
    return above.rank > link.rank
      ? `it is hidden by ${layerName(engine, action.activation.layer)}`
      : `it is hidden by ${actionName(action)}, which has priority ${above.priority}`;
  }
  if (link.awaited) return 'it waits to see whether a simultaneous chord comes';
  return 'it was already down when the action began to listen';
}

function explainGain({ source: { action } }: Link): string {
  const { hold, tap, tapCount } = action.definition.options;
  const name = actionName(action);
  if (action.trigger.isHeld) return `${name} got it.`;
  if (hold) return `${name} got it, and presses once it is held long enough.`;
  if (tap) return `${name} got it, and presses on a quick release.`;
  if (tapCount) return `${name} got it, and presses on tap ${tapCount}.`;
  return `${name} got it${action.isButton ? '' : ', but a dead zone or its opposite cancels it'}.`;
}

/** Says what each bound action made of a press. Call it right after the press was routed. */
export function explainPress(engine: Engine, signal: Signal): Verdict {
  const links = signal.links.filter(
    ({ source }) => source.sides & signal.pressed && !source.action.activation.isPassive,
  );
  const isKeptClick = signal.unit === engine.mouse && signal.keptBy > 0;
  const keeper = isKeptClick ? MOUSE_KEEPER : KEEPERS[signal.keptBy];
  const isTaken = links.some((link) => link.isOn);
  // What is typed may be a password, and even the actions that it is bound to would spell it.
  if (signal.keptBy === KEPT_BY_TEXT_FIELD && !isTaken) {
    const reason = 'It was typed in a text field, where only whileTyping actions hear keys.';
    return { control: 'A key', isTaken, reasons: [reason] };
  }
  const reasons = links.map((link) => {
    const { action } = link.source;
    if (link.isOn) return explainGain(link);
    const cause =
      (signal.keptBy > action.reach ? keeper : undefined) ??
      explainObstacle(engine, link) ??
      explainLoss(engine, link, links);
    return `${actionName(action)} missed it: ${cause}.`;
  });
  const side = signal.shape === 'vector' && SIDE_NAMES.find(([bit]) => signal.pressed & bit)![1];
  const unbound = keeper ? `No action got it: ${keeper}.` : 'No active map or chord binds it.';
  return {
    control: signal.control + (side || ''),
    isTaken,
    reasons: reasons.length ? [...new Set(reasons)] : [unbound],
  };
}
