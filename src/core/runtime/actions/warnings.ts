/** Warnings of bindings that are legal but will disappoint. They run in development only. */
import { isApple } from '../../model/controls/keys.js';
import { deviceNameOf, resolveControl } from '../../model/controls/resolve.js';
import { warnOnce } from '../../support/dev.js';
import type { Engine } from '../../manager/engine.js';
import type { Layer } from '../routing/layers.js';
import type { Activation } from './activation.js';
import { chordsOf } from '../../model/maps/bindings.js';

function warnOfClosingTab(engine: Engine): void {
  const sourcesOf = (control: string) => engine.routes.sources.get(control) ?? [];
  const modifier = isApple() ? 'Meta' : 'Control';
  const [walk] = sourcesOf('KeyW');
  if (!walk) return;
  for (const source of [...sourcesOf(`${modifier}Left`), ...sourcesOf(`${modifier}Right`)]) {
    if (source.others.length) continue;
    const message = `"${source.action.name}" is bound to ${modifier} and "${walk.action.name}" to KeyW. Pressed together they close the tab, and a page cannot prevent that. Bind another key, such as Shift.`;
    return warnOnce(engine, message);
  }
}

export function warnOfHazards(activation: Activation): void {
  const { engine, map } = activation;
  const chords = activation.actions.flatMap(({ definition }) =>
    definition.bindings.flatMap(chordsOf),
  );
  const names = chords.flatMap(([chord]) => chord.split('+'));
  if (names.some((name) => /^(KeyW$|Control|Meta|Mod$)/.test(name))) warnOfClosingTab(engine);

  // A device may be added later in the same commit.
  queueMicrotask(() => {
    for (const name of activation.isActive ? names : []) {
      if (resolveControl(name, engine.devices.lookup)) continue;
      const message = `The map "${map.id}" binds "${name}", but no device "${deviceNameOf(name)}" was added. Add it with useDevice or manager.addDevice.`;
      warnOnce(engine, message);
    }
  });
}

export function warnIfModalIsEmpty(engine: Engine, modal: Layer): void {
  queueMicrotask(() => {
    if (!modal.modal || modal.isSystem || !engine.routes.layers?.attached.includes(modal)) return;
    for (const namesakes of engine.activations.values()) {
      for (const activation of namesakes) {
        for (let layer = activation.layer; layer; layer = layer.parent) if (layer === modal) return;
      }
    }
    warnOnce(
      modal,
      'Nothing inside this modal layer reads input, so no key or pad can close it. Hooks must be in a component inside <InputLayer>, not in the one that renders it.',
    );
  });
}
