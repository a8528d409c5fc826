import type { ReactNode } from 'react';
import { layersOf } from '../core/features/layers/layers.js';
import type { Engine } from '../core/manager/engine.js';
import type { Activation } from '../core/runtime/actions/activation.js';
import { Mask } from '../core/runtime/routing/mask.js';
import { mapName, maskName } from './names.js';

function describe(activation: Activation): string {
  const { priority, player, isGlobal } = activation;
  const notes = [
    player !== undefined && `player ${player}`,
    priority && `priority ${priority}`,
    isGlobal && 'global',
  ];
  return [mapName(activation), ...notes.filter(Boolean)].join(' · ');
}

/** The masks, and then the layers from the top down. */
export function LayersPanel({ engine }: { readonly engine: Engine }): ReactNode {
  const masks = [...engine.routes.barriers.items].filter((barrier) => barrier instanceof Mask);
  const activations = engine.activations.playing.sort((a, b) => b.priority - a.priority);
  const stack = [...layersOf(engine).ranks.keys()].reverse();
  return (
    <ol className="rgi-inspector-list">
      {masks.map((mask, i) => (
        <li key={`mask ${i}`} className="rgi-inspector-row">
          <strong>Mask</strong>
          <small data-tone="warning">{maskName(mask.filter)}</small>
        </li>
      ))}
      {[...stack, undefined].map((layer) => {
        const rank = layer?.rank ?? 0;
        const inside = activations.filter((activation) => activation.layer === layer);
        const modal = stack.find((other) => other.modal && other.rank > rank);
        const whose = (player: number | undefined) =>
          player === undefined ? '' : ` for player ${player}`;
        return (
          <li key={rank}>
            <div className="rgi-inspector-row">
              <strong>
                {layer ? `${layer.modal ? 'Modal layer' : 'Layer'} ${rank}` : 'Base layer'}
                {whose(layer?.player)}
              </strong>
              {modal && <small data-tone="warning">hidden{whose(modal.player)}</small>}
            </div>
            <div className="rgi-inspector-chips">
              {inside.map((activation, i) => (
                <code key={i}>{describe(activation)}</code>
              ))}
              {!inside.length && <small>Nothing is active here.</small>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
