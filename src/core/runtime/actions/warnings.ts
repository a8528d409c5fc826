/** Warnings of bindings that are legal but will disappoint. They run in development only. */
import { isApple } from '../../model/controls/keys.js';
import { deviceNameOf, resolveControl } from '../../model/controls/resolve.js';
import { chordsOf } from '../../model/maps/bindings.js';
import { holdTimeOf } from '../../model/maps/times.js';
import { warnOnce } from '../../support/dev.js';
import type { Routes } from '../routing/routes.js';
import type { Activation } from './activation.js';
import type { LiveAction } from './live-action.js';

function warnOfClosingTab(routes: Routes): void {
  const modifier = isApple() ? 'Meta' : 'Control';
  const [walk] = routes.sourcesOf('KeyW');
  if (!walk) return;
  for (const source of [
    ...routes.sourcesOf(`${modifier}Left`),
    ...routes.sourcesOf(`${modifier}Right`),
  ]) {
    if (source.others.length) continue;
    const message = `"${source.action.name}" is bound to ${modifier} and "${walk.action.name}" to KeyW. Pressed together they close the tab, and a page cannot prevent that. Bind another key, such as Shift.`;
    return warnOnce(routes, message);
  }
}

function warnOfGap({ map, actions, host }: Activation): void {
  const chordsIn = ({ definition }: LiveAction) =>
    definition.bindings.flatMap(chordsOf).map(([chord]) => chord);
  const holds = actions.filter(({ definition }) => definition.options.hold);
  for (const quick of actions) {
    const from = quick.definition.options.tap;
    if (typeof from !== 'number') continue;
    for (const slow of holds) {
      const to = holdTimeOf(slow.definition.options.hold);
      const shared = from < to && chordsIn(quick).find((chord) => chordsIn(slow).includes(chord));
      if (!shared) continue;
      const message = `In the map "${map.id}", a press of ${shared} that lasts from ${from} to ${to} ms fires neither "${quick.name}" nor "${slow.name}". Give "${quick.name}" { unless: '${slow.name}' } in place of its tap.`;
      warnOnce(host, message);
    }
  }
}

export function warnOfHazards(activation: Activation): void {
  warnOfGap(activation);
  const { map } = activation;
  const { routes, units } = activation.host;
  const chords = activation.actions.flatMap(({ definition }) =>
    definition.bindings.flatMap(chordsOf),
  );
  const names = chords.flatMap(([chord]) => chord.split('+'));
  if (names.some((name) => /^(KeyW$|Control|Meta|Mod$)/.test(name))) warnOfClosingTab(routes);

  // A device may be added later in the same commit.
  queueMicrotask(() => {
    for (const name of activation.isActive ? names : []) {
      if (resolveControl(name, units.lookup)) continue;
      const message = `The map "${map.id}" binds "${name}", but no device "${deviceNameOf(name)}" was added. Add it with useDevice or manager.addDevice.`;
      warnOnce(units, message);
    }
  });
}
