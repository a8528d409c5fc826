import { useContext, useEffect, useState, type ReactNode } from 'react';
import {
  Layer,
  checkExcept,
  layersOf,
  warnIfModalIsEmpty,
  type LayerOptions,
} from '../core/features/layers/layers.js';
import { keyOfFilter } from '../core/runtime/routing/mask.js';
import { DEV } from '../core/support/dev.js';
import { LayerContext, PlayerContext, useEngine, usePlayer } from './internal/context.js';
import { useEngineEffect } from './internal/effects.js';

/** The props of `<InputLayer>`. */
export interface InputLayerProps extends LayerOptions {
  /** The components whose maps, chords and sequences are in the layer. */
  readonly children?: ReactNode;
}

/** Keeps a layer attached at this place in the tree. Provide it through `LayerContext`. */
export function useLayer({
  modal = false,
  isolate,
  player,
  except,
  isSystem = false,
}: LayerOptions & { isSystem?: boolean }): Layer {
  const engine = useEngine();
  const parent = useContext(LayerContext);
  const [layer] = useState(() => new Layer(parent, isSystem));
  if (DEV) checkExcept(except);
  const exceptKey = except && keyOfFilter(except);
  useEngineEffect(engine, () => {
    if (DEV) warnIfModalIsEmpty(engine, layer);
    return layersOf(engine).attach(layer, { modal, isolate, player, except });
  }, [engine, layer, modal, isolate, player, exceptKey]);
  // `<Activity>` ends passive effects when it hides a tree, and Suspense does not. Menus go by the same.
  useEffect(() => () => layer.hide(), [layer]);
  return layer;
}

/**
 * Puts the maps, chords and sequences inside it above those outside. It hides the controls that
 * it binds from those below, or everything if it is `modal`. It renders no element.
 */
export function InputLayer({ player, children, ...options }: InputLayerProps): ReactNode {
  const owner = usePlayer(player);
  const layer = useLayer({ ...options, player: owner });
  return (
    <LayerContext.Provider value={layer}>
      <PlayerContext.Provider value={owner}>{children}</PlayerContext.Provider>
    </LayerContext.Provider>
  );
}
