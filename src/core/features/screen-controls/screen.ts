/** The `Screen` device, which gives an action a control of its own while one is drawn for it. */
import { UnitSender } from '../../devices/contract/sender.js';
import type { ControlShape } from '../../model/controls/names.js';
import type { ActionMap, Binding } from '../../model/maps/types.js';
import { Unit } from '../../runtime/signals/unit.js';
import { remove } from '../../support/lists.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

export type ScreenHost = Needs<'transaction' | 'routes' | 'router' | 'activations' | 'devices'>;

/** Encoded, since a plus sign would make it a chord. */
const nameOf = (map: ActionMap, action: string) =>
  `${encodeURIComponent(map.id)}/${encodeURIComponent(action)}`;

const screenOf = /* @__PURE__ */ onePer(({ devices, activations }: ScreenHost) => {
  /** A name for each drawn control, so one can be there twice. */
  const drawn: string[] = [];
  const controls: Record<string, ControlShape> = {};
  const device = { name: 'Screen', controls, start() {} };
  devices.add(device);
  activations.resolvers.add((action, actionName, { map }) => {
    // A button with none of its own shares the one of the action that its `unless` names.
    const name = [actionName, action.options.unless ?? actionName]
      .map((own) => nameOf(map, own))
      .find((own) => drawn.includes(own));
    if (!name) return action;
    return { ...action, bindings: [...action.bindings, `Screen.${name}` as Binding] };
  });
  return { device, drawn };
});

/**
 * Each drawn control is a unit, so that two of them hold one action like two keys. To masks,
 * prompts and handlers it is touch. Only its bindings are apart.
 */
export function createScreenUnit(host: ScreenHost, player = 0): Unit {
  const unit = new Unit(host.transaction, screenOf(host).device, 'Screen', 'touch');
  unit.player = player;
  return unit;
}

/** Binds a new control to the action, wherever its map is active, until it is removed. */
export function addScreenControl(
  host: ScreenHost,
  map: ActionMap,
  action: string,
  player: number | undefined,
) {
  const { device, drawn } = screenOf(host);
  const name = nameOf(map, action);
  const { kind } = map.actions[action]!;
  const sender = new UnitSender(host, createScreenUnit(host, player));
  device.controls[name] = kind === 'delta' ? 'vector' : kind;
  drawn.push(name);
  host.activations.rebind();
  return {
    sender,
    control: sender.control(name),
    remove(this: void) {
      sender.unit.isConnected = false;
      remove(drawn, name);
      host.activations.rebind();
    },
  };
}
