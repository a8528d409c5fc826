/** The `Screen` device, which gives an action a control of its own while one is drawn for it. */
import { UnitSender } from '../../devices/contract/sender.js';
import type { ControlShape } from '../../model/controls/names.js';
import type { ActionMap, Binding } from '../../model/maps/types.js';
import type { ScreenTarget } from '../../model/maps/screen-targets.js';
import { Unit } from '../../runtime/signals/unit.js';
import { remove } from '../../support/lists.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

export type ScreenHost = Needs<'transaction' | 'routes' | 'router' | 'activations' | 'devices'>;

/** Encoded, since a plus sign would make it a chord. */
const nameOf = (map: ActionMap, action: string) =>
  `${encodeURIComponent(map.id)}/${encodeURIComponent(action)}`;

/** A drag area reports distances where a stick reports a speed, so it is a control apart. */
const AREA = '/area';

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
    const added = [name, nameOf(map, actionName) + AREA]
      .filter((own) => drawn.includes(own!))
      .map((own) => `Screen.${own}` as Binding);
    return added.length ? { ...action, bindings: [...action.bindings, ...added] } : action;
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

/** Binds a new control to each target, wherever its map is active, until they are removed. */
export function addScreenControl(
  host: ScreenHost,
  targets: readonly ScreenTarget[],
  player: number | undefined,
  isArea: boolean,
) {
  const { device, drawn } = screenOf(host);
  const sender = new UnitSender(host, createScreenUnit(host, player));
  const names = targets.map(({ map, action }) => nameOf(map, action) + (isArea ? AREA : ''));
  const outputs = targets.map(({ map, action, side }, index) => {
    const { kind } = map.actions[action]!;
    device.controls[names[index]!] = kind === 'delta' && !isArea ? 'vector' : kind;
    return { control: sender.control(names[index]!), side };
  });
  drawn.push(...names);
  host.activations.rebind();
  return {
    sender,
    outputs,
    remove(this: void) {
      sender.unit.isConnected = false;
      for (const name of names) remove(drawn, name);
      host.activations.rebind();
    },
  };
}
