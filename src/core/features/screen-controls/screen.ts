/** The `Screen` device, which gives an action a control of its own while one is drawn for it. */
import type { ActionMap, Binding } from '../../model/maps/types.js';
import type { ControlShape } from '../../model/controls/names.js';
import type { Engine } from '../../manager/engine.js';
import { remove } from '../../support/lists.js';
import { onePer } from '../../support/one-per.js';
import type { Signal } from '../../runtime/signals/signal.js';
import { Unit, type Device } from '../../runtime/signals/unit.js';

interface Screen extends Device {
  readonly controls: Record<string, ControlShape>;
  /** A name for each drawn control, so one can be there twice. */
  readonly drawn: string[];
}

/** Encoded, since a plus sign would make it a chord. */
const nameOf = (map: ActionMap, action: string) =>
  `${encodeURIComponent(map.id)}/${encodeURIComponent(action)}`;

const screenOf = /* @__PURE__ */ onePer((engine: Engine): Screen => {
  const drawn: string[] = [];
  const screen = { name: 'Screen', controls: {}, drawn };
  engine.devices.add(new Unit(engine, screen));
  engine.resolvers.add((action, actionName, { map }) => {
    const name = nameOf(map, actionName);
    if (!drawn.includes(name)) return action;
    return { ...action, bindings: [...action.bindings, `Screen.${name}` as Binding] };
  });
  return screen;
});

/** Each drawn control is a unit, so that two of them hold one action like two keys. */
export class ScreenUnit extends Unit {
  /** To masks, prompts and handlers it is touch. Only its bindings are apart. */
  override readonly kind = 'touch';

  constructor(engine: Engine, player = 0) {
    super(engine, screenOf(engine));
    this.player = player;
  }
}

/** Binds a new control to the action, wherever its map is active. */
export function addScreenControl(
  engine: Engine,
  map: ActionMap,
  action: string,
  player: number | undefined,
): [signal: Signal, remove: () => void] {
  const screen = screenOf(engine);
  const name = nameOf(map, action);
  const { kind } = map.actions[action]!;
  const unit = new ScreenUnit(engine, player);
  screen.controls[name] = kind === 'delta' ? 'vector' : kind;
  screen.drawn.push(name);
  engine.rebind();
  return [
    unit.signal(name),
    () => {
      unit.isConnected = false;
      remove(screen.drawn, name);
      engine.rebind();
    },
  ];
}
